format: 1
id: otyugh
title: The Otyugh's Dungeon
tagline: Three arrows, a crooked bow, and your nose.
icon: cave-entrance
palette: { accent: "#9fc24a", tint: "#3d4a2c" }
# A game of nerve would be no game if a wrong step could be taken back.
undo: false
start: undertown

art: |
  ._________________________________________.
  |#######/          \###/    (o)(o)   \####|
  |#####/   o    ___  \#/   \  \||/  /  \###|
  |####|   /|)--> \##\_      \_/VVVV\_/  |##|
  |####|   / \     \####\      \AAAA/    |##|
  |#####\__________/######\____/_||_\___/###|

intro: >-
  For two hundred years the city has tipped its rubbish down the old quarry, and never asked
  why the quarry does not fill. Last night you were tipped down it too.


  Otyughs live here: three legs, two tentacles, and a mouth that takes up the rest. They lie
  quite still in the dark and let dinner come to them. But they have never in their lives had
  a wash, and among the rubbish you have found a bow, and three arrows bent enough to go round
  corners.
goal: Find the far cave and reach it alive. An Otyugh is waiting there, and it takes two arrows to kill one.

caves:
  undertown:
    name: Under the Quarry
    intro: >-
      Move with `n`, `e`, `s` and `w`, and `pick all` that you find. Where the stench is strong, an
      Otyugh may be one step away: `shoot east 1` before you walk east.
    monster: { name: Otyugh, icon: tentacles-skull, hits: 2, escape: 50 }
    gems:
      - { name: diamond, icon: cut-diamond, colour: "#bfe9f5" }
      - { name: ruby, icon: gems, colour: "#f0566a" }
      - { name: sapphire, icon: emerald, colour: "#5b8cff" }
    rows: 7
    columns: 7
    interconnectivity: 4
    percentage: 65
    difficulty: 2
    wrapping: false
    words:
      faint: There is a faint smell, like cabbage in another house.
      strong: The stench is strong enough to lean on.
      miss: The arrow whistles off into the dark, and clatters on stone. You have hit nothing.
      wound: A wet thud, and a bellow that shakes grit from the roof. You have wounded an Otyugh.
      kill: A bellow, a long slither, and silence. You have killed an Otyugh.
      eaten: What you took for a heap of rubbish opens its mouth. The Otyugh eats you, boots and all.
      escape: A wounded Otyugh lashes out, and you duck under its tentacle by the width of your hair.
      carcass: A dead Otyugh lies here, and has at last stopped smelling.
      bump: You walk into solid rock, and say so loudly.
      thief: A thief has heard you blundering about. A small hand visits your pocket.
      thief_empty: A thief has heard you blundering about, finds no gems on you, and leaves in disgust.
      won: >-
        Cold air is falling from a crack in the roof, and it smells of rain and nothing else.
        You climb.
