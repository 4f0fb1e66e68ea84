# Families carry the stats, weaknesses and portraits. Each has at least one weakness that a
# warrior, a mage and a healer can reach. Stats are formulas of level, so a family can turn up
# in any zone.

families:
  goblins:
    name: Goblins
    icon: goblin-head
    stats: &even { might: 4 + level * 9 / 4, magic: 4 + level * 9 / 4, defence: level * 2, speed: 4 }
    takes: { frost: 130, crushing: 130, poison: 60 }
    attack: clout
    art: |2
       <`-._ .-^-. _.-'>   |\
        `-. ( o o ) .-'    |/
           \ \_v_/ /       |
           /`-www-'\______m|
          (_|  %%  |       |
            _/    \_
  beasts:
    name: Beasts
    icon: wolf-head
    stats: &quick { might: 5 + level * 9 / 4, magic: 4 + level * 9 / 4, defence: level * 3 / 2, speed: 7 }
    takes: { piercing: 130, poison: 140, fire: 120 }
    attack: bite
    art: |2
            /\_/\  ,,,,,,,,
        ___/ o   \/        `-.
       (___,     ;            \__
        vvv\_    )  ____   (\___ >
        ^^^-'\  /\ /    \  /\ \
             /_/ /_/    /_/ /_/
  statues:
    name: The Stone-Born
    icon: golem-head
    stats: &heavy { might: 5 + level * 9 / 4, magic: 4 + level * 9 / 4, defence: 4 + level * 5 / 2, speed: 1 }
    takes: { crushing: 140, frost: 130, storm: 130, poison: 0 }
    attack: clout
    art: |2
           .-------.
           | =   = |
         __|   |  /|__
        |  | ----' |  |
        |__| > | < |__|
        ___|_/_|_\_|___
  undead:
    name: The Undead
    icon: skeleton
    stats: *even
    takes: { holy: 130, storm: 130, frost: 115, crushing: 130, poison: 0 }
    attack: cold_hand
    art: |2
            _/^\_      |
           /__|__\     |
           |() ()|     |
            \ ^ /    --+--
         .-._|||_.-.__/|
        ( (+) =|= |
  elves:
    name: Elves
    icon: elf-helmet
    stats: *quick
    takes: { crushing: 130, storm: 130, poison: 130 }
    attack: slash
    art: |2
         \  .~~~.  /     |`.
         \\/ - - \//     |  \
          (|  '  |) >>===|===)=>
          ) \ - / (      |  /
         (  /`-'\  )     |.'
           /_\|/_\
  plants:
    name: The Rooted
    icon: evil-tree
    stats: *even
    takes: { cutting: 130, fire: 130, poison: 140 }
    attack: clout
    art: |2
        \_\|  \|/  |/_/
          \_\__|__/_/
        ,--| @   @ |--,
       /|  |  /^\  |  |\
         __) (___) (__
       ~'_/ /  |  \ \_`~
  rimeborn:
    name: The Rimeborn
    icon: ice-golem
    stats: *even
    takes: { fire: 140, crushing: 130, frost: 30 }
    attack: sleet
    art: |2
        *   /\ /^\ /\   .
           /  V   V  \
         . \  *   *  /  *
          /\\   A   //\
         /  \|V|V|V|/  \
         VVV  V | V  VVV
  trolls:
    name: Trolls
    icon: troll
    stats: *heavy
    takes: { holy: 140, storm: 130, piercing: 130 }
    effects: [regrowing]
    attack: clout
    art: |2
            ^  ^^   ^
         .-'""""""""""'-.
        /   (. )__( .)   \
       |  |   (    )   |  |
       |  | A__`--'__A |  |
       (ww)\__________/(ww)
  flames:
    name: Flames
    icon: fire-silhouette
    stats: *quick
    takes: { frost: 140, crushing: 130, fire: 30 }
    attack: scorch
    art: |2
           .   (    '
          (   ) \  (
         ) \_/   \_/) (
        (   \     /    )
         \  (o) (o)   /
          `-._vVv__.-'
  drakes:
    name: Drakes
    icon: wyvern
    stats: *heavy
    takes: { frost: 130, piercing: 130, poison: 140, fire: 50 }
    attack: bite
    art: |2
           __//     /\/\/\
        __/ o \    / / / /
      ~<vvv_   \__/_/_/_/   ,>
           \  ^ ^ ^ ^ ^ \__//
            `-. .---. .----'
             <<_\  <<_\
  vampires:
    name: Vampires
    icon: vampire-cape
    stats: *quick
    takes: { holy: 125, piercing: 125, storm: 125, fire: 110, shadow: 0 }
    attack: bite
    art: |2
         |\  .-\/-.  /|
         | \| .  . |/ |
          \ \ v--v / /
        .-'\ `-..-' /`-.
       /    \  ||  /    \
       \/\/\/\_||_/\/\/\/
  scholars:
    name: Sorcerers
    icon: warlock-hood
    stats: *even
    takes: { cutting: 130, poison: 140, frost: 130 }
    attack: cold_hand
    art: |2
            .-.       \|/
           / _ \     -(*)-
          | (") |      |
          /\   /\_____m|
         / [=|=] \     |
        /__/___\__\    |
