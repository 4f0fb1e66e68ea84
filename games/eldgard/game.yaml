format: 1
id: eldgard
title: Eldgard
tagline: The colour is going out of the world, and five doors are shut on what is left.
icon: palette
palette: { accent: "#e8a33d", tint: "#3a2c52" }
undo: false # the dice would mean nothing if they could be thrown again

art: |2
                   \   .   |   .   /
             `-.     .-"""""""-.     .-'       |>
       /\  - - -    /           \    - - -   n_|_n
    __/  \__/\_____|_____________|_____/\___/|_n_|\__

     ####  #     ###    ###   ##   ###   ###
     #     #     #  #  #     #  #  #  #  #  #
     ###   #     #  #  # ##  ####  ###   #  #
     #     #     #  #  #  #  #  #  # #   #  #
     ####  ####  ###    ###  #  #  #  #  ###

# The first entry that holds is shown, so the story runs from the bottom of this list up.
goal:
  - if: done(win_count)
    text: Settle the debt of Alucard Van Gogh, one way or the other.
  - if: at(night_road)
    text: Reach Crake's Yard before Hedda opens the door to your voice.
  - if: done(win_red)
    text: Carry the bill to Fantanir. Open the door in the Gallery of Dawns, and face the Count at level 19.
  - if: done(win_white)
    text: Find a way into the furnace of Beorggwnis, and get the red from Old Cinnabar. He is a match for level 16.
  - if: done(read_ledger)
    text: Find a voice in Etterfrost that the Washer will open to, and at level 13 win the white.
  - if: done(win_blue)
    text: Go home to Crake's Yard, and ask Hedda whose hand wrote the letter.
  - if: done(win_yellow)
    text: Cross the river of Niddrulenn, by verse or by the sword, and at level 10 win the blue from Ithrenna.
  - if: has(morning)
    text: Reach level 7, wake King Asvan with the bottled morning, and win the yellow.
  - if: done(win_green)
    text: The King of Asvangald has the yellow, and rises only with the sun. Find him one in the Dawn House.
  - if: has(brush)
    text: Reach level 4 and win the green from Mother Verdigris, in Greimog Forest.
  - text: Go to Greimog Forest. Get hair for a brush from the Great Brock, the badger under its roots, and reach level 4.

start: yard

include:
  - hero.yaml
  - skills.yaml
  - gear.yaml
  - families.yaml
  - tactics.yaml
  - town.yaml
  - greimog.yaml
  - sett.yaml
  - asvangald.yaml
  - dawn-office.yaml
  - niddrulenn.yaml
  - flyting.yaml
  - etterfrost.yaml
  - frozen-words.yaml
  - night-road.yaml
  - beorggwnis.yaml
  - wyrm-road.yaml
  - fantanir.yaml
  - gallery.yaml
