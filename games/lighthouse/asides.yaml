rules:
  - on: [burn inventory, light inventory, put inventory range, use inventory range]
    if: at(kitchen) and has(inventory)
    say: >-
      Sixty-three lots go up the chimney. There is no copy.{if here(keeper)} "That's a good paper,"
      says Miss Rendall, holding out her hands to it.{end}
    do:
      - set: { unlisted: true }
      - move: { inventory: nowhere }
  - on: drop inventory
    refuse: Eleven years of training will not let you leave it lying about.
  - after: examine washers
    do:
      - set: { counted: true }
  - on: search workshop.bench
    refuse: >-
      There is nothing behind it or under it. On top, in carpenter's pencil: "Chimney down. For that mark will use
      where she flies her colours."
  - on: [take kitchen.kettle, use kitchen.kettle, take kitchen.tins, open kitchen.tins, take kitchen.table]
    refuse: There will be tea afterwards. Everything here has its place, to the inch.
  - on: [sit, sit *, sleep]
    refuse: You have sat through most things in your life. Not this.
  - on: throw *
    refuse: Anything thrown on Orra comes down in Canada.
  - on: [swim, swim sea, enter sea, jump]
    refuse: There would be a form to fill in, and nobody left who knows which.
  - on: shout
    refuse: '{if here(keeper)}"There is nothing the matter with my ears."{else}The wind takes it out of your mouth and files it.{end}'
  - on: [listen, listen boat]
    refuse:
      - if: here(boat) and not at(kitchen)
        text: Wind, sea, and a small engine with a cough.
      - if: at(lamp_room) and turning
        text: Small shoes on iron, and a psalm, under the breath.
      - text: The wind, going over everything twice.
  - on: [sing, pray]
    refuse: You get as far as "For those in peril", and decide it would be quicker to do something.
  - { on: go out, if: at(kitchen) or at(workshop), do: { move: { player: yard } } }
  - { on: go out, if: at(boathouse), do: { move: { player: landing } } }
  - { on: climb cellar.steps, do: { move: { player: tower_foot } } }
  - { on: [climb tower_foot.stair, climb lamp_room.ladder], do: { move: { player: watch_room } } }
  - { on: climb watch_room.ladder, do: { move: { player: lamp_room } } }
