// A game-tree search. Save this as Search.java, and test it with:
//
//     javac Search.java
//     plylab judge FLAGS -- java Search
//
// Your assignment gives the FLAGS. With none, the search is alpha-beta, it tries the children
// from left to right, and it cuts when a value equals the bound.
//
// Each line of input is one tree. Leaves can be at any depth, and their values lie between
// -1,000,000 and 1,000,000. Standard output is for the answers. To see what your search is
// doing, use System.err.println.

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Scanner;

public class Search {
    /**
     * Gives the value of the root for MAX, who moves first in most courses, and the move.
     * Read a leaf only through evaluate, and only if your search needs it.
     */
    static Result search(Node root) {
        throw new UnsupportedOperationException("write your search here");
    }

    /** A value, and the place of the child that gives it, counted from 0. */
    static class Result {
        final double value;
        final int move;

        Result(double value, int move) {
            this.value = value;
            this.move = move;
        }
    }

    static class Node {
        final List<Node> children = new ArrayList<>();
        private int id;
        private double onlyForEvaluate;

        boolean isLeaf() {
            return children.isEmpty();
        }

        /** Gives the value of a leaf, and records that the search looked at it. */
        double evaluate() {
            visited.add(id);
            return onlyForEvaluate;
        }
    }

    // The rest reads the trees and writes the answers. You need not change it.

    private static final List<Integer> visited = new ArrayList<>();

    /** Splits [{"id":0,"value":3}] into the words [ id 0 value 3 ]. */
    private static Iterator<String> words(String line) {
        String spaced = line.replace("[", " [ ").replace("]", " ] ");
        return List.of(spaced.trim().split("[\\s{}\":,]+")).iterator();
    }

    /** Reads the node that starts with this word. */
    private static Node read(String first, Iterator<String> words) {
        Node node = new Node();
        if (first.equals("[")) {
            for (String word = words.next(); !word.equals("]"); word = words.next()) {
                node.children.add(read(word, words));
            }
        } else {
            node.id = Integer.parseInt(words.next());
            words.next(); // This is the word "value".
            node.onlyForEvaluate = Double.parseDouble(words.next());
        }
        return node;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            Iterator<String> words = words(input.nextLine());
            visited.clear();
            Result result = search(read(words.next(), words));
            System.out.println("{\"value\": " + result.value + ", \"visited\": " + visited
                    + ", \"move\": " + result.move + "}");
        }
    }
}
