# yaml-language-server: $schema=questwright.schema.json

# This file is the whole game. Change some words, save it, and play again:
#   questwright play .     plays it
#   questwright check .    proves that no player can get stuck
# A line that starts with # is a note to you; the game ignores it.
# The spaces at the start of a line show what belongs to what, so keep them lined up.
# If your text has a colon in it, put it in quotes: "Warning: goose."

format: 1
title: My Adventure
intro: You are home, it is raining, and the door has locked itself again.
goal: Get indoors and put the kettle on.
start: garden # the room where the player begins

# Rooms are places. An exit leads one way, so write the way back too.
rooms:
  garden:
    name: The Garden
    description: Wet roses lean over the path. Your front door is north, and the shed east.
    scenery: # only for looking at; give every word that a player might try
      roses, rose, path: Dripping, and somehow pointed about it.
    exits:
      north: { to: kitchen, door: front_door }
      east: shed
  shed:
    name: The Shed
    description: It smells of string and good intentions. The garden is west.
    exits:
      west: garden
  kitchen:
    name: The Kitchen
    description: Warm, dry and yours. The garden is south, and can stay there.
    exits:
      south: { to: garden, door: front_door }

# Things can be taken, opened, dropped and so on, with no more work from you.
# `in` says where a thing starts, and `traits` what sort of thing it is.
things:
  front_door:
    traits: [locked]
    key: spare_key
    description: Your spare key is under the goose, for safety.
  spare_key: # it has no `in`, so it is nowhere until a rule brings it out
    description: Still warm.
  goose:
    in: garden
    traits: [character]
    description: # the first text that fits is shown
      - if: spare_key in nowhere
        text: She is sitting on your spare key, and looks peckish.
      - text: A goose with no regrets.
    greeting: She hisses. It is a negotiating position.
  tin:
    in: shed
    traits: [container, openable]
    description: It says NAILS, to put off the goose.
  biscuit:
    in: tin
    description: Ginger. Hard currency, among geese.
  kettle:
    in: kitchen
    traits: [fixed]
    description: Full, and waiting to be switched on.

verbs:
  feed: [feed, bribe] # a command of your own, and the words for it

# Rules are the puzzles: `on` this command, `if` this is so, `say` this and `do` that.
rules:
  - on: [give biscuit goose, use biscuit goose, feed goose, feed biscuit goose, feed goose biscuit]
    if: has(biscuit)
    say: The goose rises to take it, and there on the path is your spare key.
    do:
      - move: { biscuit: nowhere }
      - move: { spare_key: garden }
    hints: [The goose can be bought., Try the tin in the shed.]

  - on: [take goose, push goose, search goose]
    refuse: You tried that in March.

  # Take this rule out, give the biscuit `traits: [edible]`, and see what `check` says.
  - on: eat biscuit
    refuse: Somebody with a beak needs it more.

  - on: [switch on kettle, put on kettle, use kettle]
    do:
      - win: The kettle begins to mutter. Outside, the goose settles on your bicycle.
