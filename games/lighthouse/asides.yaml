rules:
  - on: [burn inventory, light inventory, put inventory range, use inventory range]
    if: at(kitchen) and has(inventory)
    say: >-
      Sixty-three lots go up the chimney. There is no copy.{if here(keeper)} "That's a good paper,"
      says Miss Rendall, holding out her hands to it.{end}
    do:
      - set: { unlisted: true }
      - move: { inventory: nowhere }
  - on: [drop inventory, drop lantern]
    refuse: Eleven years of training will not let you leave it lying about.
  - after: examine washers
    do:
      - set: { counted: true }
  - on: search workshop.bench
    refuse: >-
      Among the brass filings, in carpenter's pencil: "Chimney down. For that mark will use
      where she flies her colours."
  - on: throw *
    refuse: Anything thrown on Orra comes down in Canada.
  - on: [swim, swim sea, enter sea, jump]
    refuse: There would be a form to fill in, and nobody left who knows which.
  - on: [shout, talk boat]
    refuse: '{if here(keeper)}"There is nothing the matter with my ears."{else}The wind takes it out of your mouth and files it.{end}'
  - on: [listen, listen boat]
    refuse: Wind, sea, and a small engine with a cough.
  - { on: go out, if: at(kitchen) or at(workshop), do: { move: { player: yard } } }
  - { on: go out, if: at(boathouse), do: { move: { player: landing } } }
  - { on: climb cellar.steps, do: { move: { player: tower_foot } } }
  - { on: [climb tower_foot.stair, climb lamp_room.ladder], do: { move: { player: watch_room } } }
  - { on: climb watch_room.ladder, do: { move: { player: lamp_room } } }
