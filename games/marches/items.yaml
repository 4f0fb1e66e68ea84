# Gear, supplies and recipes. Keys, tools, rewards and treasures are with the region they come from.

gear_types:
  blade: { name: Blade, slot: weapon, icon: machete, stats: { attack: 1 + level, strength: 1 + level / 2 }, price: 20 + level * 14 }
  staff: { name: Staff, slot: weapon, icon: wizard-staff, stats: { attack: 1 + level, intellect: 1 + level / 2 }, price: 20 + level * 14 }
  # A weapon that is given or found must suit whoever gets it.
  heirloom:
    name: Heirloom
    slot: weapon
    icon: relic-blade
    stats: { attack: 1 + level, strength: 1 + level / 2, intellect: 1 + level / 2 }
    price: 20 + level * 14
  hat: { name: Hat, slot: head, icon: pilgrim-hat, stats: { resist: 1 + level / 3, spirit: 1 + level / 3, mana: 1 + level / 3 }, price: 14 + level * 8 }
  coat: { name: Coat, slot: body, icon: leather-vest, stats: { resist: 1 + level, health: 1 + level / 2 }, price: 16 + level * 11 }
  gloves: { name: Gloves, slot: hands, icon: gloves, stats: { attack: 1 + level / 3, critical: 1 + level }, price: 14 + level * 8 }
  boots: { name: Boots, slot: boots, icon: leather-boot, stats: { haste: 1 + level, health: 1 + level / 3 }, price: 14 + level * 8 }

qualities:
  basic:
    name: Basic
    power: 100
    dismantles: { scrap_iron: 1 }
    reforge: { to: improved, needs: { scrap_iron: 2, charcoal: 1 }, gold: 10 }
  improved: { name: Improved, power: 125, dismantles: { scrap_iron: 2 } }
  quest_reward: { name: Quest Reward, power: 135, dismantles: { scrap_iron: 2, charcoal: 1 } }
  special: { name: Special, power: 155, dismantles: { scrap_iron: 3, lead_silver: 1 } }

items:
  # Basic gear, a set to a region
  billhook: { name: Billhook, type: blade, level: 1 }
  ash_plant: { name: Ash Plant, type: staff, level: 1 }
  smock: { name: Smock, type: coat, level: 1 }
  hay_knife: { name: Hay Knife, type: blade, level: 2 }
  hazel_crook: { name: Hazel Crook, type: staff, level: 2 }
  straw_hat: { name: Straw Hat, type: hat, level: 1 }
  hedging_mitts: { name: Hedging Mitts, type: gloves, level: 1 }
  clogs: { name: Clogs, type: boots, level: 1 }

  eel_glaive: { name: Eel Glaive, type: blade, level: 5 }
  bog_oak_staff: { name: Bog Oak Staff, type: staff, level: 5 }
  tarred_hat: { name: Tarred Hat, type: hat, level: 4 }
  oilskin: { name: Oilskin, type: coat, level: 4 }
  eelskin_gloves: { name: Eelskin Gloves, type: gloves, level: 4 }
  waders: { name: Waders, type: boots, level: 4 }

  slitting_pick: { name: Slitting Pick, type: blade, level: 7 }
  dowsing_rod: { name: Dowsing Rod, type: staff, level: 7 }
  candle_hat: { name: Candle Hat, type: hat, level: 6 }
  moleskin_jacket: { name: Moleskin Jacket, type: coat, level: 6 }
  smelters_mitts: { name: Smelter's Mitts, type: gloves, level: 6 }
  pit_boots: { name: Pit Boots, type: boots, level: 6 }

  border_sword: { name: Border Sword, type: blade, level: 9 }
  rowan_staff: { name: Rowan Staff, type: staff, level: 9 }
  steel_bonnet: { name: Steel Bonnet, type: hat, level: 9 }
  quilted_jack: { name: Quilted Jack, type: coat, level: 9 }
  riding_gauntlets: { name: Riding Gauntlets, type: gloves, level: 9 }
  moss_boots: { name: Moss Boots, type: boots, level: 9 }

  # Only made, never sold, and each with something extra for the trouble
  studded_jerkin: { name: Studded Jerkin, type: coat, level: 3, stats: { resist: 3, attack: 1 } }
  hobnails: { name: Hobnails, type: boots, level: 5, stats: { resist: 4, attack: 2 } }
  silvered_gloves: { name: Silvered Gloves, type: gloves, level: 7, stats: { spirit: 3, mana: 3 } }
  brigandine: { name: Brigandine, type: coat, level: 10, stats: { resist: 8, health: 2 } }

  comfrey_tea: { name: Comfrey Tea, kind: potion, icon: health-potion, price: 12, do: [{ heal: 40 }] }
  poppy_cordial: { name: Poppy Cordial, kind: potion, icon: heart-bottle, level: 4, price: 32, do: [{ heal: 80 }] }
  black_drop: { name: Black Drop, kind: potion, icon: round-potion, level: 7, price: 70, do: [{ heal: 135 }] }
  smelling_salts: { name: Smelling Salts, kind: potion, icon: vial, price: 12, do: [{ restore: 20 }] }
  spa_water: { name: Spa Water, kind: potion, icon: magic-potion, level: 5, price: 40, description: From the iron spring above Pennyweight., do: [{ restore: 45 }] }
  horse_liniment: { name: Horse Liniment, kind: potion, icon: fire-bottle, level: 2, price: 20, description: Puts heat in the arm., do: [{ effect: furious }] }
  brimstone_and_treacle:
    name: Brimstone and Treacle
    kind: potion
    icon: honey-jar
    level: 3
    price: 22
    description: Every mother's spring physic. Ends ailments and hardens you.
    do: [{ dispel: bad }, { effect: fortified }]

  # Camping is free, so what food is really for is the good it does in the next fight.
  bread_and_cheese: { name: Bread and Cheese, kind: food, icon: cheese-wedge, price: 5, do: [{ heal: 35 }] }
  perry: { name: Perry, kind: food, icon: jug, price: 6, do: [{ restore: 20 }, { effect: merry }] }
  eel_pie: { name: Eel Pie, kind: food, icon: pie-slice, level: 3, price: 14, do: [{ heal: 70 }, { effect: well_fed }] }
  stewed_tea: { name: Stewed Tea, kind: food, icon: teapot, level: 5, price: 14, do: [{ restore: 50 }, { effect: wide_awake }] }
  funeral_ham: { name: Funeral Ham, kind: food, icon: ham-shank, level: 7, price: 26, do: [{ heal: 150 }, { effect: well_fed }] }

  comfrey: { name: Comfrey, kind: reagent, icon: herbs-bundle, price: 4, description: For brewing. }
  white_poppy: { name: White Poppy, kind: reagent, icon: poppy, price: 9, description: For brewing. }
  brimstone: { name: Brimstone, kind: reagent, icon: powder, price: 8, description: For brewing. }
  bog_myrtle: { name: Bog Myrtle, kind: reagent, icon: three-leaves, price: 12, description: For brewing. }
  hard_pear: { name: Hard Pear, kind: reagent, icon: pear, price: 2, description: For pressing. }
  eel: { name: Eel, kind: reagent, icon: eel, price: 5, description: For cooking. }
  scrap_iron: { name: Scrap Iron, kind: reagent, icon: nails, price: 10, description: For the smith. }
  charcoal: { name: Charcoal, kind: reagent, icon: coal-pile, price: 6, description: For the smith. }
  hide: { name: Hide, kind: reagent, icon: animal-hide, price: 10, description: For the smith. }
  lead_silver: { name: Lead Silver, kind: reagent, icon: metal-bar, price: 30, description: For the smith. }

  matted_pelt: { name: Matted Tuft, kind: junk, icon: wool, price: 10 }
  sealing_wax: { name: Warm Sealing Wax, kind: junk, icon: wax-seal, price: 25 }
  fulgurite: { name: Thunder Glass, kind: junk, icon: crystal-shine, price: 25 }
  pawn_ticket: { name: Pawn Ticket, kind: junk, icon: ticket, price: 10 }
  coffin_handle: { name: Coffin Handle, kind: junk, icon: door-ring-handle, price: 20 }
  carved_chip: { name: Half an Inscription, kind: junk, icon: broken-tablet, price: 18 }
  apostle_spoon: { name: Apostle Spoon, kind: junk, icon: spoon, price: 70 }

effects:
  fortified: { name: Fortified, good: true, turns: 5, stats: { resist: 10 + level * 2 } }
  well_fed: { name: Well Fed, good: true, lasting: true, turns: 10, stats: { resist: 3 + level, attack: 2 } }
  merry: { name: Merry, good: true, lasting: true, turns: 10, stats: { critical: 8 } }
  wide_awake: { name: Wide Awake, good: true, lasting: true, turns: 10, stats: { haste: 10, spirit: 5 } }

# What goes in always costs more than a shop pays for what comes out.
recipes:
  comfrey_tea: { needs: { comfrey: 2 } }
  perry: { needs: { hard_pear: 2 } }
  smelling_salts: { needs: { brimstone: 1 }, level: 2 }
  eel_pie: { needs: { eel: 2 }, level: 3 }
  poppy_cordial: { needs: { white_poppy: 2 }, level: 4 }
  black_drop: { needs: { bog_myrtle: 2, brimstone: 1 }, level: 7 }
  studded_jerkin: { needs: { hide: 2, scrap_iron: 2 }, level: 3, smith: true }
  hobnails: { needs: { hide: 2, scrap_iron: 2, charcoal: 1 }, level: 5, smith: true }
  silvered_gloves: { needs: { hide: 1, lead_silver: 2 }, level: 7, smith: true }
  brigandine: { needs: { hide: 2, scrap_iron: 3, lead_silver: 2 }, level: 10, smith: true }
