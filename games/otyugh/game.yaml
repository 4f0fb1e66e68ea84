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
  {random}They tipped you down the quarry with the rubbish. They thought you were dead.{or}You
  leaned out over the quarry to empty a bucket. The edge gave.{or}The dog went down the quarry
  and you went after it. It stopped barking an hour ago.{or}You slept in the rubbish cart, for
  the warmth. You woke falling.{end} No way back up. No light.

  Your hand finds a bow. Three arrows, all bent. Then the man who owned them. Half of him. He
  has cut words in the rock, and you read them with your fingers.
goal: Reach the far cave alive. The way out is there. So is one of them, and it takes two arrows.

caves:
  undertown:
    name: Under the Quarry
    intro: |-
      OTYUGHS. THEY LIE STILL. WALK IN ON ONE AND YOU ARE DEAD. SMELL FIRST.

      CLEAN AIR: any step is safe.
      FAINT: one of them, two steps off. One step is safe. Then smell again.
      STRONG: STOP. It may be the very next step. Shoot before you walk.
      A SCREAM: the same shot again. IT TAKES TWO.

      Lower down, smaller: I ONLY SHOT ONCE.

      `run east` (or `r e`) follows a tunnel, takes what lies in it, and stops where it stinks. `e` is one step. `shoot east 1` hits the first cave to the east, round any bends. `back` returns to the nearest way that you have not tried.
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
      faint:
        - A faint smell. Sweet, and wrong. Two steps off.
        - A faint smell, like a vase left too long. Two steps off.
        - Faint. You would miss it if you were breathing properly. Two steps off.
      strong:
        - The stench is strong. It coats your teeth. Stop. It could be the next step.
        - Strong. Your eyes run. Stop. It could be the next step.
        - The stench is strong, and warm, and it comes and goes like breath. Stop.
      miss:
        - The arrow goes. You listen. A click, on stone. Nothing hit, and one arrow fewer.
        - The arrow goes. Nothing. Then a long way off, a splash. You hit nothing.
        - The string stings your wrist. The arrow skitters, and stops. Nothing hit.
      wound:
        - A wet thud. It screams. The Otyugh is hurt, not dead. The same shot again. Now.
        - A hit. It screams in a man's voice. It has only had the one to learn from. Again.
        - A hit, and the scream. It is dragging itself round to face you. Again.
        - It screams. It is hurt, not dead. Your hands have already found the next arrow.
      kill:
        - It stops. You wait for it to start again. It is dead.
        - The scream breaks off. Something long slides down a wall. The Otyugh is dead. Breathe.
        - A cough. A slow spilling. Dead. Something metal rolls out of it, and you do not go and see.
        - Dead. Far off, another one calls, and waits, and calls.
        - Dead. You notice that you are humming.
      eaten: The floor is soft here. Warm. It has your ankle, then your waist. The Otyugh does not hurry.
      escape: It is here. A tentacle drags across your face and closes on air. Get out.
      carcass:
        - A dead Otyugh. You edge round it. One leg is still ticking.
        - A dead Otyugh. Among what it had eaten, your foot finds a boot.
        - A dead Otyugh, smaller than its voice.
      bump: Rock. Your teeth crack together. Too loud. Something heard.
      thief: Breath on your neck. Small cold fingers in your pocket. A thief, and gone.
      thief_empty: Small cold fingers go through your pockets. Nothing. The thief pats your cheek, and is gone.
      won: >-
        Cold air, from above. You smell it twice, to be sure. Rain. Only rain. You climb, and you
        do not stop, and you do not look at your feet.
