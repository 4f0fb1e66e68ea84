# Everything that can be carried. Most leave the player's hands when their work is done,
# so that what is still carried is a clue to what is still to do.

things:
  inventory:
    name: Board's inventory
    aka: [list, schedule, clipboard, papers, paper, signature, label, labels]
    in: player
    description: >-
      Sixty-two lots marked NO FURTHER USE, and one, the station log, marked NOT FOUND. Once
      this reaches Edinburgh, the closure is final. Miss Rendall signed it without reading a
      word, an inch above the line and slightly uphill.
    replies:
      light, burn: The kitchen range would do it, if you really mean to.
      attack, cut: It is on the Board's best paper, and will not tear. It might burn.

  fork:
    icon: trident
    name: toasting fork
    aka: [prongs, prong, wire, hook]
    in: kitchen
    appearance: A long toasting fork hangs by the range.
    description: Two feet of twisted wire. One prong has been bent back into a hook, by years of muffins.
    replies:
      use: It would hook something out of a narrow place, if there were something here to hook.

  # The key, the burner and the log are in sight from the start, so that the player wants them
  # before knowing how to get them. Rules refuse `take` until then.
  key:
    icon: key
    name: tower key
    aka: [loop, string, stamp]
    in: cliff_path
    appearance:
      - if: fished
        text: The tower key lies under the postbox.
      - text: Inside the postbox, just visible through the slot, is the tower key. You posted it yourself.
    description: Iron, as long as your hand, with a loop of string and a fourpenny stamp.

  spade:
    icon: spade
    aka: [shovel, blade]
    in: garden
    appearance: A spade stands upright at the end of a row.
    description: A long ash shaft and a flat steel blade, worn thin. It would get under most things.
    replies:
      use, dig: Nothing on Orra is buried. It would make a good lever, though.

  cardigan:
    icon: t-shirt
    name: blue cardigan
    aka: [cardy, jumper, wool, buttons, cuff, washing]
    in: garden
    appearance: A blue cardigan is holding on to the line by one cuff.
    description: >-
      Cornflower blue, hand-knitted, and dry by sheer force. It is much the best thing Miss
      Rendall owns, and it is going to be a cold night.
    replies:
      wear: It would reach about to your elbows. Its owner might be glad of it.

  crank:
    icon: lever
    name: iron crank
    aka: [handle]
    in: workshop
    appearance: An iron crank lies on the bench, having missed the tender.
    description: Lot 33. It fits the winch in the watch room.
    replies:
      use, turn, wind: It turns nothing but the winch in the watch room.

  notice:
    icon: wooden-sign
    name: enamel notice
    aka: [sign]
    in: landing
    appearance: An enamel notice leans against the bollard, waiting for you to put it up.
    description: >-
      THIS LIGHT IS DISCONTINUED. BY ORDER. It is steel, about the size of a tea tray, and
      guaranteed against all weathers.
    replies:
      use: It would keep the weather out of somewhere, but not here.
      wave: It is not the message that the boat is hoping for.

  lantern:
    icon: old-lantern
    name: storm lantern
    aka: [lamp, hurricane lamp, flame]
    in: boathouse
    appearance: A storm lantern hangs from a rafter.
    description:
      - if: lantern is light
        text: It burns with a small, level flame that takes no notice of the wind.
      - text: >-
          It has oil in it, and once lit it would stay lit in a gale. You sent the matches
          ashore as Dangerous Stores, so that leaves the kitchen range.
    replies:
      light, burn, switch_on, use:
        - if: lantern is light
          text: It is lit, and doing its best.
        - text: You sent the matches ashore. The only fire on Orra is in the kitchen range.
      switch_off, blow:
        - if: lantern is light
          text: You have put out enough lights for one day.
        - text: It is not lit.
      fill: It has oil enough for the night.
      pour: It holds about an eggcupful, and needs it.
      open: The glass lifts just enough to give or take a flame, and drops back.

  burner:
    icon: candle-flame
    name: brass burner
    aka: [wick, wicks, reservoir]
    in: boathouse
    appearance:
      - if: prised
        text: The burner is back on the boathouse floor, unpacked.
      - text: The burner is in the crate, under twenty-four nails.
    description:
      - if: not prised
        text: A gleam of brass, through a crack in the crate.
      - if: burning
        text: You cannot look straight at it. It sounds like someone breathing out, and never stopping.
      - if: fuelled
        text: Seated and full, with its wicks soaked. It wants only a flame, and no draught.
      - if: fitted
        text: It is back in its seat, but the reservoir is dry. You drained it into the tank in the cellar.
      - text: Lot 40. Six wicks, one inside another, and a dry reservoir. It belongs inside the lens.
    replies:
      fit, use:
        - if: burning
          text: It is doing all that it can.
        - if: fitted
          text: It is in its place. It needs paraffin in it, still air round it and a flame.
        - text: It belongs inside the lens, at the top of the tower.
      switch_off, blow:
        - if: burning
          text: Not twice in one day.
        - text: It is out. You saw to that.

  can:
    icon: watering-can
    name: watering can
    aka: [spout]
    in: gallery
    appearance: A watering can, kept for rinsing salt off the glass, is hooked over the railing.
    description:
      - if: filled
        text: It holds two gallons of paraffin, and will never be any good for kale.
      - text: Two gallons, galvanised, with a narrow spout. It is empty and quite dry.
    replies:
      fill:
        - if: filled
          text: It is full.
        - text: The only thing worth filling it with is paraffin, from the tank in the cellar.
      pour, use:
        - if: filled
          text: Every drop of that is for the burner, once it is in the lens.
        - text: It is empty. There is paraffin in the cellar.
      drink: It would not help.

  log:
    icon: book-cover
    name: station log
    aka: [logbook, book, corner, remarks, entry, entries, pages, script, columns, writing]
    in: cellar
    appearance:
      - if: wound
        text: The station log lies under the shaft, somewhat flatter than it was.
      - text: The corner of a book sticks out from under the weight. It looks very like the missing log.
    # Once it is free, a rule in puzzles.yaml does the reading.
    description: Green cloth, Board issue. You can read nothing while the weight is on it.
    replies:
      light, burn: Not this one.

  rope:
    name: mooring rope
    aka: [line, painter]
    traits: [fixed]
    appearance: The end of a mooring rope lies across your shoes, and is starting to leave.
    description: Wet, heavy, and attached to Tom Flett. It needs tying to the bollard.
