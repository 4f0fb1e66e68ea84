format: 1
title: Light Fingers
intro: It is market day, and where your grandfather's watch was there is now a neatly cut chain.
goal: Get the thief arrested and your watch back.
start: cross
vars: { named: false, sworn: false, marked: false }
hero: { stats: { might: { start: 4 } }, max_hp: 30 }
battle: { attack: punch, defeat: { hp: 100, say: You come round with a headache. } }
spells: { punch: { do: [{ damage: might + 1d6 }] } }
enemies: { bruiser: { level: 1, hp: 20, stats: { might: 2 } } }
regions:
  market: [cross, fish, cloth, corn, butter, green]
  beat: [cross, corn, steps, cloth]
  pitch: [cross, butter, green, fish]
rooms:
  cross: { name: Market Cross, description: "Corn north, fish south, cloth east, butter west.", exits: { north: corn, south: fish, east: cloth, west: butter } }
  corn: { name: Corn Hill, description: "The hall steps are north, the church east, the cross south.", exits: { south: cross, north: steps, east: church } }
  steps: { name: Town Hall Steps, description: The lock-up is east and Corn Hill south., exits: { south: corn, east: lockup } }
  lockup: { name: Lock-up, description: One cell. The steps are west., exits: { west: steps } }
  church: { name: Church, description: A stair goes up. Corn Hill is west., exits: { west: corn, up: tower } }
  tower: { name: Tower, description: The whole market lies below., exits: { down: church } }
  cloth: { name: Cloth Row, description: The dyer's is east and the cross west., exits: { west: cross, east: dyers } }
  dyers: { name: Dyer's Yard, description: Blue puddles. Cloth Row is west., exits: { west: cloth } }
  butter: { name: Butter Market, description: "The inn is north, the green south, the cross east.", exits: { east: cross, south: green, north: inn } }
  inn: { name: The Fleece, description: Farmers agreeing loudly. Out is south., exits: { south: butter } }
  green: { name: Green, description: Butter lies north and fish east., exits: { north: butter, east: fish } }
  fish: { name: Fish Stones, description: "The cross is north, the green west, the wharf south.", exits: { north: cross, west: green, south: wharf } }
  wharf: { name: Wharf, description: An alley runs east. The market is north., exits: { north: fish, east: alley } }
  alley: { name: Eel Alley, description: A warehouse is east and the wharf west., exits: { west: wharf, east: warehouse } }
  warehouse: { name: Warehouse, description: Steps go down. The alley is west., exits: { west: alley, down: den } }
  den: { name: Den, description: Forty handkerchiefs on a line., exits: { up: warehouse } }
things:
  penny: { count: 3, plural_name: pennies, aka: [coin], in: [tower, inn, green] }
  gutter: { in: fish, traits: [fixed, container], description: Thieves toss their small change here. }
  pie: {}
  dye: { name: twist of blue dye, in: dyers, description: It would stain whoever opened it. }
  purse: { in: den, traits: [container], name: fat purse }
  ledger: { in: den, description: "Every theft since Easter, signed Slip." }
  thief: { name: thin man, aka: [thief, slip], in: cloth, wanders: market, pronoun: he, greeting: '"Never seen you before, or your watch."' }
  constable: { in: steps, wanders: beat, every: 2, follows: sworn, pronoun: he, conversation: law }
  seller: { name: pie-seller, aka: [seller, woman], in: butter, wanders: pitch, every: 2, pronoun: she, conversation: pies }
  urchin: { in: wharf, pronoun: she, conversation: child }
  doorman: { in: alley, traits: [character], aka: [bruiser], greeting: '"Who are you here for?" You had better know.' }
conversations:
  pies:
    say: '"Hot pies, threepence!"'
    choices:
      - { label: Buy a pie, id: bought, once: true, if: "count(penny, player) >= 3", else: You need three pennies., say: She hands one over., do: [{ move: { penny: nowhere } }, { move: { penny: nowhere } }, { move: { penny: nowhere } }, { move: { pie: player } }] }
      - { label: Ask about thieves, say: '"The girl on the wharf sees everything and eats nothing."', to: pies }
      - { label: Leave }
  child:
    say: She looks you over.
    choices:
      - { label: Offer the pie, if: has(pie), say: '"Slip. Dens under the warehouse. Never could resist a purse."', do: [{ move: { pie: nowhere } }, { set: { named: true } }] }
      - { label: Ask about the watch, say: '"Too hungry to remember."' }
      - { label: Leave }
  law:
    say: '"Move along, unless it is a crime."'
    choices:
      - { label: Show the ledger, if: has(ledger) and not sworn, say: '"I will come with you. Mark me the man, then ACCUSE him."', do: { set: { sworn: true } } }
      - { label: Report the theft, say: '"Bring me something in writing."' }
      - { label: Leave }
verbs: { accuse: [accuse, arrest] }
rules:
  - { on: go east, if: at(alley) and not named, refuse: The doorman fills the doorway. You have no name to give. }
  - id: brawl
    on: [go east, attack doorman]
    if: at(alley) and named and not defeated(bruiser)
    say: '"Slip is not at home," says the doorman, and swings.'
    do: [{ fight: bruiser }, { say: He limps off. }, { move: { doorman: nowhere } }]
  - { on: accuse thief, if: marked and sworn and here(constable), do: { win: "Caught blue-handed. Your watch is the third one out of his hat." } }
  - { on: accuse thief, if: marked, refuse: You need a constable on your side. }
  - { on: accuse thief, refuse: He spreads two perfectly clean hands. }
  - after: any
    if: here(thief) and has(purse) and dye in purse and not marked
    do:
      one_of:
        - [{ say: "A bump, a puff, an oath. The thin man runs off, blue to the wrists." }, { set: { marked: true } }, { move: { purse: nowhere, thief: green } }]
        - { say: The thin man eyes your purse. }
  - after: any
    if: here(thief) and not here(constable) and count(penny, player) > 0
    do:
      one_of:
        - [{ say: "The thin man lifts a penny, sneers, and flicks it toward the Fish Stones gutter." }, { move: { penny: gutter } }]
        - { say: The thin man brushes past., weight: 2 }
