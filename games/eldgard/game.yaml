format: 1
id: eldgard
title: Eldgard
tagline: The colour is going out of the world, and you are only the errand runner.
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
  - if: defeated(alucard)
    text: Settle the account with Alucard Van Gogh, one way or the other.
  - if: done(win_red)
    text: Deliver the order to the Castle of Fantanir. The customer will see you at level 19.
  - if: done(win_white)
    text: Get the red from Old Cinnabar in Beorggwnis. He wakes for nobody below level 16.
  - if: done(read_ledger)
    text: Fantanir opens only to a full order. Reach level 13 and get the white from the Laundress of Etterfrost.
  - if: done(win_blue)
    text: Go back to Crake's Yard, and ask Hedda who has been getting your parcels.
  - if: done(win_yellow)
    text: Reach level 10 and get the blue from Ithrenna, in Niddrulenn.
  - if: has(morning)
    text: Reach level 7, wake King Asvan with the bottled morning, and get the yellow.
  - if: done(win_green)
    text: The King of Asvangald has the yellow, and gets up only at sunrise. Find him one in the Dawn Office.
  - if: has(brush)
    text: Reach level 4 and get the green from Mother Verdigris, in Greimog Forest.
  - text: Explore Greimog Forest. Fight your way to level 4, and hunt the Great Brock for a brush.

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
  - etterfrost.yaml
  - beorggwnis.yaml
  - fantanir.yaml
