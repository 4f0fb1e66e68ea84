things:
  inventory:
    name: Board's inventory
    aka: [list, papers, paper, labels, page, spill]
    in: player
    description: >-
      Sixty-two lots marked NO FURTHER USE, and one, the station log, marked NOT FOUND. Once
      this reaches Edinburgh, the closure is final. Miss Rendall signed it without reading a
      word, an inch above the line and slightly uphill.
    replies:
      light, burn: It would take a proper fire.

  fork:
    icon: trident
    name: toasting fork
    aka: [prong, prongs, hook]
    in: kitchen
    appearance: A toasting fork hangs by the range.
    description: Two feet of stiff wire, {if bent or fished}ending in a hook{else}with three dead straight prongs{end}.
    replies:
      bend: A clerk's fingers make no difference to it.

  key:
    icon: key
    name: tower key
    aka: [loop, string, stamp]
    in: cliff_path
    appearance: "{if fished}The tower key lies under the postbox.{else}Through the slot you can just see the tower key. You posted it yourself.{end}"
    description: Iron, with a loop of string and a fourpenny stamp.

  spade:
    icon: spade
    aka: [shovel]
    in: garden
    appearance: A spade stands at the end of a row.
    description: A stout ash handle, and a blade worn as thin as a letter.

  cardigan:
    icon: t-shirt
    name: blue cardigan
    in: garden
    appearance: A blue cardigan is flying from the line by one cuff.
    description: Cornflower blue, and dry by sheer force. It is going to be a cold night.

  crank:
    icon: spanner
    name: iron crank
    aka: [handle]
    in: workshop
    appearance: An iron crank lies on the bench, having missed the steamer.
    description: "Lot 33, with a square socket.{if not (wound and filled)} It wants something to turn.{end}"
    replies:
      turn, wind: "You turn it in the air.{if not (wound and filled)} Its socket wants something square to bite on.{else} It has done all the turning that tonight requires.{end}"

  notice:
    icon: wooden-sign
    name: enamel notice
    aka: [sign]
    in: landing
    appearance: An enamel notice leans against the bollard, waiting for you to put it up.
    description: THIS LIGHT IS DISCONTINUED. BY ORDER. It is guaranteed against all weathers.

  lantern:
    icon: lantern-flame
    name: storm lantern
    aka: [lamp]
    in: boathouse
    appearance: A storm lantern hangs from a rafter.
    description: &lantern
      - if: lantern is light
        text: It burns with a small, level flame that takes no notice of the wind.
      - text: It has oil in it, but you sent the matches ashore as Dangerous Stores.
    replies:
      light, burn, switch_on, use, fill: *lantern
      switch_off, blow: You have put out enough lights for one day.

  burner:
    name: brass burner
    aka: [wick, wicks]
    in: boathouse
    appearance: "{if prised}The burner is back on the floor.{else}The burner is in the crate.{end}"
    description: Six wicks, one inside another, and {if burning}alight{else if fuelled}soaked{else}dry. You drained it yourself{end}.
    replies:
      switch_off, blow: You have put out enough lights for one day.

  can:
    name: watering can
    in: tower_foot
    appearance: A watering can stands by the cellar stair.
    description: "{if filled}It is full of paraffin, and will never be any good for kale.{else}Two gallons, and quite dry.{end}"
    replies:
      fill: "{if filled}It is full.{else}The paraffin is in the cellar.{end}"
      pour, use: "{if filled}Not here, or not yet.{else}It is empty.{end}"

  log:
    icon: white-book
    name: station log
    aka: [logbook, book, corner]
    in: cellar
    appearance: "{if wound}The station log lies under the shaft, somewhat flatter than it was.{else}The corner of a book sticks out from under the weight.{end}"
    description: It looks very like the missing log.

  rope:
    name: mooring rope
    aka: [line]
    traits: [fixed]
    appearance: The end of a mooring rope lies across your shoes, and is starting to leave.
    description: Wet, heavy, and attached to Tom Flett.
