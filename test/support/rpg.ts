import { parse } from "yaml";
import { step } from "../../src/engine/step.ts";
import { heroContextIn } from "../../src/engine/view.ts";
import { layOut } from "../../src/language/passage.ts";
import { menuFor } from "../../src/language/rpg/menu.ts";
import { load } from "../../src/loader/files.ts";
import { gameOf, play } from "./play.ts";

const BASE = parse(`
format: 1
title: Test
start: hall
hero:
  stats: {might: {start: 10}, vigour: {start: 100}, wits: {start: 20}, haste: {start: 0}}
  max_hp: vigour
  max_mp: wits
battle: {attack: strike, defend: idle, flee: 100}
spells:
  strike: {do: {damage: might}}
  idle: {target: self}
enemies:
  dummy: {hp: 1000, attack: idle}
  rat: {hp: 10, stats: {might: 3}}
  ogre: {hp: 1000, stats: {might: 1000}}
rooms:
  hall: {choices: [{label: Retire, do: [{win: Done.}]}]}
`);

const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const merged = (base, more) =>
  isMap(base) && isMap(more)
    ? { ...base, ...Object.fromEntries(Object.entries(more).map(([key, value]) => [key, merged(base[key], value)])) }
    : more;

/** A small RPG: a hero with 100 health, 20 mana and a blow of 10, and whatever the pieces of YAML add or replace. */
export const rpgOf = (...pieces) => gameOf(JSON.stringify(pieces.map((yaml) => parse(yaml)).reduce(merged, BASE)));

const games = new Map();
export const bundled = (id) => games.get(id) ?? games.set(id, load(`games/${id}`)).get(id);

/** A story whose hero has been given a name. */
export function quest(game, options = {}) {
  const story = play(typeof game === "string" ? rpgOf(game) : game, options);
  story.say("Ann");
  return Object.assign(story, {
    hero: () => story.view().hero,
    stat: (id) => story.view().hero.stats.find((stat) => stat.id === id).value,
    items: () => Object.fromEntries(story.view().hero.items),
    foes: () => story.view().battle.fighters.filter(({ isFoe }) => isFoe),
    menu: () => menuFor(story.game, story.state).entries,
    labels: () => menuFor(story.game, story.state).entries.map(({ label }) => label),
    screen: () => layOut(story.prompt()),
  });
}

/** A fight against `foes`, for a hero who knows `spells`. */
export function duel(foes, spells, yaml = "{}", options = {}) {
  const setting = `
classes: {only: {learns: [{level: 1, spells: [${spells}]}]}}
rooms: {hall: {choices: [{label: Begin, do: [{fight: [${foes}]}]}]}}`;
  const story = quest(rpgOf(setting, yaml), options);
  story.say("begin");
  return story;
}

export const hpOf = (story) => story.foes().map(({ hp }) => hp);

/** The health that the first foe loses to a command. */
export function lostTo(story, typed) {
  const [before] = hpOf(story);
  story.say(typed);
  return before - hpOf(story)[0];
}

export const order = (verb, things = [], word = undefined) => ({ rules: "hero", verb, things, word });

/** What a command would bring about from one state, with each of many seeds. */
export const outcomes = (game, state, command, count) =>
  Array.from({ length: count }, (_, seed) => step(game, { ...state, seed: `${seed}`, streams: [] }, command));

export const percentOf = (list, test) => (100 * list.filter(test).length) / list.length;

/** The state with these foes before the hero, as though the game's first fight had brought them. */
export function facing(game, state, ...foes) {
  const arena = heroContextIn(game, state).arena();
  for (const id of foes)
    arena.spawn(id, true).state.spell = game.campaign.combat.breeds.find((b) => b.id === id).attack;
  const errand = game.campaign.choices.find(({ id }) => id.endsWith("(find)")).id;
  arena.hero.state.target = 1;
  return { ...state, battle: { ...arena.battle, errand } };
}
