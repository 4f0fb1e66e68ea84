# The set piece of Fantanir: put the five colours in the order of a real dawn, from what each keeper
# once told the Count. `lit` counts the panes that are right so far, and a wrong one starts it again.

vars:
  lit: { start: 0, max: 5 }

rooms:
  gallery:
    name: The Gallery of Dawns
    aka: [gallery]
    icon: portrait
    description: >-
      A thousand sunrises, every one slashed. Four still bear writing: a forest, a city, a snowfield
      and a mountain. At the far end is a door with five panes, green, yellow, blue, white and red,
      worn with touching. The stair goes down.
    scenery:
      forest: 'On the frame: "The goblin, through her keyhole. *I wait until all the others have come. Nothing is green until there is day to see it by.*"'
      city: 'On the frame: "The King, through his wall. *I tread on the heels of blood.*"'
      snowfield, snow: 'On the frame: "The troll, through the ice. *I am what is left when the gold has burnt through.*"'
      mountain: 'On the frame: "The dragon. *I come second, after the cold.*"'
      sunrises, paintings, pictures, writing, frames, frame, canvas: >-
        He asked each keeper where their colour comes in a dawn. Four answered: examine the forest,
        the city, the snowfield and the mountain. The elf would not speak to him.
      door, panes, lock: He made it to open to a true dawn, and has had to go in and out as mist ever since. Touch the panes in their order.
      stair, stairs: It goes down to the gate.
    exits: { down: fantanir }

kinds:
  pane: { in: gallery, traits: [scenery], description: "One of five. They want touching, in the order of a dawn." }

things:
  green_pane: { kind: pane }
  yellow_pane: { kind: pane, aka: [gold] }
  blue_pane: { kind: pane }
  white_pane: { kind: pane }
  red_pane: { kind: pane }

rules:
  - on: [touch blue_pane, push blue_pane, use blue_pane]
    if: lit == 0
    say: The gallery fills with the cold hour when the stars thin. Somewhere there is a river.
    do: [{ set: { lit: 1 } }]
    hints: [Read the four frames. One colour is cold., Touch the blue pane first.]
  - on: [touch red_pane, push red_pane, use red_pane]
    if: lit == 1
    say: A line opens along the bottom of the blue, like a cut.
    do: [{ set: { lit: 2 } }]
    hints: [Who comes second?, Touch the red pane.]
  - on: [touch yellow_pane, push yellow_pane, use yellow_pane]
    if: lit == 2
    say: The rim of something unbearable comes over the floor. Your shadow runs the length of the hall.
    do: [{ set: { lit: 3 } }]
    hints: [Who treads on the heels of blood?, Touch the yellow pane.]
  - on: [touch white_pane, push white_pane, use white_pane]
    if: lit == 3
    say: The gold burns through, and it is plain day.
    do: [{ set: { lit: 4 } }]
    hints: [What is left when the gold has burnt through?, Touch the white pane.]
  - on: [touch green_pane, push green_pane, use green_pane]
    if: lit == 4
    say: >-
      And there, last of all, is the grass. The bolt slides back. He had all four answers for three
      hundred years, and could never bear to begin with the dark.


      Beyond the door, someone has stopped painting. You go down to make ready.
    do:
      - set: { lit: 5 }
      - gain: { xp: 230 }
      - move: { player: fantanir }
    hints: [One colour waits for all the others., Touch the green pane.]
  - on: [touch pane, push pane, use pane]
    if: lit < 5
    say: The light curdles to mud, and all five panes go dark. No morning ever came that way.
    do: [{ set: { lit: 0 } }]
  - on: [open gallery.door, push gallery.door, unlock gallery.door, knock gallery.door]
    refuse: It opens only to a true dawn. Touch the five panes in their order.
