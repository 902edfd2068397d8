"""Prints, as JSON, the right answers that two outside readers find in a folder's exports."""

import base64
import json
import sys
import xml.etree.ElementTree as ET
import zipfile

import qti2latex
from moodle_xml_parser import parser


def moodle(path):
    # The reader decodes the HTML, which would hide whether it was escaped.
    bodies = ET.parse(path).iter("questiontext")
    for question, body in zip(parser.parse_file(path)["cloze"], bodies, strict=True):
        assert base64.b64decode(body.findtext("file")).startswith(b"\x89PNG")
        right = []
        # This reader takes any braces for a gap. In Moodle a gap starts with its weight.
        for gap in filter(lambda gap: gap.raw_content[1].isdigit(), question.gaps):
            answers = [option.answer for option in gap.options if option.score == 100]
            # This reader takes a kind with an underscore for a part of the first option.
            if gap.options[0].answer.endswith("MULTIRESPONSE_H:=none"):
                answers.append("none")
            right.append(answers)
        yield {"text": body.findtext("text"), "right": right}


def qti(path):
    package = zipfile.ZipFile(path)
    assert package.testzip() is None
    manifest = ET.fromstring(package.read("imsmanifest.xml"))
    files = [file.get("href") for file in qti2latex.findall_anyns(manifest, "file")]
    assert sorted([*files, "imsmanifest.xml"]) == sorted(package.namelist())
    quiz, meta = (ET.fromstring(package.read(name)) for name in files[:2])
    assert meta.get("identifier") == qti2latex.findall_anyns(quiz, "assessment")[0].get("ident")
    assert qti2latex.findall_anyns(quiz, "selection_number")[0].text == "1"
    for item, picture in zip(qti2latex.findall_anyns(quiz, "item"), files[2:], strict=True):
        text, marked = qti2latex.get_item_stem(item), qti2latex.get_correct_idents(item)
        assert picture in text and package.read(picture).startswith(b"\x89PNG")
        right = []
        for blank in qti2latex.findall_anyns(item, "response_lid"):
            assert f"[{blank.get('ident').removeprefix('response_')}]" in text
            holder = ET.Element("item")
            holder.append(blank)
            choices = qti2latex.get_choices(holder)
            assert choices[0][0] in marked
            right.append([spelling for _, spelling in choices])
        yield {"text": text, "right": right}


folder = sys.argv[1]
found = {"moodle": list(moodle(f"{folder}/moodle.xml")), "qti": list(qti(f"{folder}/qti.zip"))}
print(json.dumps(found))
