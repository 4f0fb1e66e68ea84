// The rules of battle, as a round reads them fastest. Each spell, aura and breed is prepared when a fight first needs it.
import { derived, known, mapped, memoised, uniformWith } from "../../../core/collections.ts";
import { Term, withTerms } from "./formulas.ts";
import { type Combat, type Formula, indexOf, type Spell } from "./rulebook.ts";

export type Prepared = ReturnType<typeof preparedFrom>;

export const preparedFrom = derived((combat: Combat) => {
  const { stats, spells, auras, breeds } = indexOf(combat);
  const likeSpells = uniformWith(() => combat.spells);
  const likeActions = uniformWith(() => combat.spells.flatMap(({ actions }) => actions));
  const likeAuras = uniformWith(() => combat.auras);
  const likeBreeds = uniformWith(() => combat.breeds);
  const move = derived((written: Spell): Spell => {
    const spell = likeSpells(withTerms(written, stats));
    spell.actions = mapped(spell.actions, likeActions);
    return spell;
  });
  return {
    /** All but the lists. */
    settings: withTerms<Combat>({ ...combat, spells: [], auras: [], breeds: [] }, stats),
    move,
    spell: memoised((id) => move(known(spells, id))),
    aura: memoised((id) => likeAuras(withTerms(known(auras, id), stats))),
    breed: memoised((id) => likeBreeds(withTerms(known(breeds, id), stats))),
    term: derived((formula: Formula) => new Term(formula, stats)),
  };
});
