import { wordsOf } from "../../core/words.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { allDeeds } from "../../rules/world/deeds.ts";
import { rulesFor } from "../../rules/world/script.ts";
import { bestNamed } from "../world/names.ts";

const ANY_FOE = ["him", "her", "it", "them", "enemy", "foe", "monster", "beast"];

/** Whether words name the only foe in a fight: by its name or id, or as the thing that is attacked to begin the fight. */
export function isLoneFoe(rpg: HeroContext, words: string[]): boolean {
  const { adventurer, battle } = rpg;
  const [foe, another] = battle ? rpg.arena().side(true) : [];
  if (!foe || another) return false;
  const names = [...wordsOf(`${foe.state.breed} ${foe.name}`), ...ANY_FOE];
  const near = adventurer.inReach().map((id) => adventurer.atlas.thing(id));
  const beginsFight = ({ id }: { id: string }): boolean =>
    rulesFor(adventurer.atlas, { verb: "attack", things: [id] })
      .flatMap(({ deeds }) => allDeeds(deeds))
      .some((deed) => deed.kind === "errand" && deed.errand.type === "fight");
  return words.every((word) => names.includes(word)) || bestNamed(words, near).some(beginsFight);
}
