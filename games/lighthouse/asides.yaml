# Things that need not be done, and answers to things that will be tried.

rules:
  - on: [burn inventory, light inventory, put inventory range, use inventory range]
    if: at(kitchen) and has(inventory)
    say:
      - if: told
        text: Sixty-three lots go up the chimney. There is no copy. You have never felt so light.
      - text: >-
          Sixty-three lots go up the chimney. There is no copy. "That's a good paper," says
          Miss Rendall, holding out her hands to it.
    do:
      - set: { unlisted: true }
      - move: { inventory: nowhere }
  - on: drop inventory
    refuse: Eleven years of training will not let you leave it lying about. It would have to be all or nothing, and in the range.
  - on: [put lantern range, use lantern range, light lantern range, switch_on lantern range, burn lantern range]
    refuse: The lantern is lit already.
  - on: put * range
    refuse: The range has done nothing to deserve that.

  - after: examine washers
    do:
      - set: { counted: true }
  - on: [search washers, open washers, search workshop.bench]
    refuse: There are only the washers. They might repay a closer look.
  - on: search watch_room.shaft
    refuse: >-
      There is a ledge inside, just the size for hiding a book, and nothing on it. Whatever was
      there has gone down to the cellar, ahead of the weight.

  - on: [eat garden.kale, take garden.kale, taste garden.kale]
    refuse: It has survived this long. Let it be.
  - on: [dig, dig garden.soil, use spade garden.soil, use spade]
    if: at(garden)
    refuse: The soil is nine inches deep, and somebody carried all of it here. Nothing is buried.
  - on:
      - take kitchen.kettle
      - use kitchen.kettle
      - fill kitchen.kettle
      - pour kitchen.kettle
      - take kitchen.tins
      - open kitchen.tins
      - make kitchen.tins
      - drink kitchen.tins
      - switch_on kitchen.kettle
    refuse: There will be tea afterwards, if there is an afterwards. Everything here has its place, to the inch.
  - on: [take kitchen.table, take kitchen.dresser]
    refuse: Everything here has its place, to the inch.
  - on: [sit, sit kitchen.chair, sit watch_room.stool, sleep]
    refuse: You have sat through most things in your life. Not this.

  - on: wave
    if: here(boat) and not boat_in
    refuse: A clerk in a dark suit, at dusk, is not a recognised seamark.
  - on: search watch_room.room
    refuse: You did that for an hour this afternoon. The one place you did not look was down the shaft.
  - on: throw *
    refuse: Anything thrown on Orra comes down in Canada.
  - on: swim
    refuse: Then there would be two people to rescue, and only Miss Rendall to do it.
  - on: jump
    if: at(gallery) or at(cliff_path) or at(landing)
    refuse: There would be a form to fill in, and nobody left who knows which.
  - on: shout
    refuse:
      - if: here(keeper)
        text: '"There is nothing the matter with my ears," says Miss Rendall.'
      - text: The wind takes it out of your mouth and files it.
  - on: [listen, listen boat]
    refuse:
      - if: at(kitchen)
        text: The kettle, and the wind in the chimney. No engine would be heard through these walls.
      - if: here(boat)
        text: Wind, sea, and underneath them a small engine with a cough.
      - if: at(lamp_room) and told and burning
        text: Small shoes on iron, and a psalm, under the breath.
      - text: The wind, going over everything twice.
  - on: smell
    refuse:
      - if: at(kitchen)
        text: Peat smoke and toast.
      - if: at(boathouse)
        text: Tar.
      - text: Salt and paraffin. By now a good deal of it is you.
  - on: [sing, pray]
    refuse: You get as far as "For those in peril", and decide it would be quicker to do something.

  # People walk in and out of buildings by name as well as by compass.
  - on: enter yard.cottage
    do:
      - move: { player: kitchen }
  - on: enter yard.workshop
    do:
      - move: { player: workshop }
  - on: enter landing.boathouse
    do:
      - move: { player: boathouse }
  - on: go out
    if: at(kitchen) or at(workshop)
    do:
      - move: { player: yard }
  - on: go out
    if: at(boathouse)
    do:
      - move: { player: landing }
  - on: enter tower
    if: at(yard) and tower_door is not locked
    do:
      - mark: { tower_door: open }
      - move: { player: tower_foot }
  - on: enter tower
    refuse: The way in is the door on the north side of the yard.
  - on: climb cellar.steps
    do:
      - move: { player: tower_foot }
  - on: [climb tower_foot.stair, climb lamp_room.ladder]
    do:
      - move: { player: watch_room }
  - on: climb watch_room.ladder
    do:
      - move: { player: lamp_room }
