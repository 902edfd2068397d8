//! Keys, pastes, clicks and resizes at random.

use super::*;

fn any_event() -> impl Strategy<Value = Event> {
    use KeyCode::*;
    let special = prop::sample::select(vec![
        Up, Down, Left, Right, Enter, Enter, Esc, Tab, BackTab, Home, End, PageUp, PageDown,
        Backspace, Delete,
    ]);
    // Without `/`, nothing typed here can write outside the test's folder.
    let typed = prop::sample::select(
        "12345678abBcdDeghijklmnopPrRsStuUvwxyz<>= ?+,-[]é".chars().map(Char).collect::<Vec<_>>(),
    );
    let click = |(column, row)| MouseEvent {
        kind: MouseEventKind::Down(MouseButton::Left),
        column,
        row,
        modifiers: KeyModifiers::NONE,
    };
    prop_oneof![
        4 => special.prop_map(|code| Event::Key(code.into())),
        8 => typed.prop_map(|code| Event::Key(code.into())),
        1 => prop::sample::select(vec!['a', 'h', 'j', 'l', 'u', 'w', 'z']).prop_map(|key| Event::Key(KeyEvent::new(Char(key), KeyModifiers::CONTROL))),
        1 => prop::sample::select(vec!["a\n\t1\n\t2\n", "界\r\n", "\u{1b}", ""]).prop_map(|text| Event::Paste(text.into())),
        1 => (0..90u16, 0..30u16).prop_map(move |at| Event::Mouse(click(at))),
        1 => prop_oneof![(0..90u16, 0..30u16), (80..220u16, 24..70u16)].prop_map(|(width, height)| Event::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_keys_clicks_or_resizes_cause_a_panic(
        settings in prop::sample::select(vec![TREES, CONNECT4, CHESS, MCTS]),
        events in prop::collection::vec(any_event(), 150),
    ) {
        let (mut driver, mut size) = (Driver::new(settings), (80, 24));
        driver.settle();
        for event in events {
            if let Event::Resize(width, height) = event {
                size = (width, height);
            }
            driver.app.input(&event);
            driver.app.start_work();
            while let Ok(message) = driver.app.inbox.try_recv() {
                // A typed name may well be a file that holds no results.
                let has_failed = matches!(&message, Message::News(News::Failed(_, cause)) if cause.contains("worker"));
                prop_assert!(!has_failed);
                driver.app.receive(message).unwrap();
            }
            driver.app.session.tick();
            let frame = driver.sized(size.0, size.1);
            if size.0 >= 80 && size.1 >= 24 {
                let tab = format!("[{} ", driver.app.session.view as usize + 1);
                prop_assert!(frame.lines().next().unwrap().contains(&tab), "{frame}");
            }
        }
    }
}
