import type { VNode } from "preact";
import { heroContextIn } from "../../engine/view.ts";
import type { Part } from "../../language/passage.ts";
import { describeQuest, describeWeaknesses } from "../../language/rpg/pages.ts";
import { describeGood, labelOf } from "../../language/rpg/wording.ts";
import { bestiaryOf } from "../../rules/rpg/campaign/bestiary.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { placesOf } from "../../rules/rpg/campaign/places.ts";
import type { HeroView } from "../../rules/rpg/campaign/view.ts";
import { journalOf } from "../../rules/rpg/quests/journal.ts";
import { useSession } from "../context.ts";
import { Dialog, Gauge, Icon, Panel, Parts } from "../widgets.tsx";
import { Auras } from "./battle.tsx";
import { PlaceMap } from "./map.tsx";

function useHeroContext(): HeroContext {
  const { game, story } = useSession();
  return heroContextIn(game, story.state) as HeroContext;
}

function Rows({ rows }: { rows: { icon?: string; name: string; detail: Part[] }[] }): VNode {
  return (
    <ul class="rows">
      {rows.map(({ icon, name, detail }) => (
        <li key={name} class="choice">
          <Icon of={icon} />
          <span class="words">
            <b>{name}</b>
            <small class="detail">
              <Parts parts={detail} />
            </small>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Vitals({ hero }: { hero: HeroView }): VNode {
  const { title, icon, level, hp, maxHp, mp, maxMp, xp, xpNeeded, gold, auras, stats } = hero;
  return (
    <>
      <div class="vitals">
        <span class="portrait">
          <Icon of={[icon, "person"]} />
        </span>
        <div>
          <p>
            Level {level} {title}{" "}
            <span class="gold purse">
              <Icon of="two-coins" />
              {gold} gold
            </span>
          </p>
          <Gauge label="HP" now={hp} most={maxHp} tone={hp * 3 < maxHp ? "bad" : "good"} />
          {maxMp > 0 && <Gauge label="MP" now={mp} most={maxMp} tone="magic" />}
          {xpNeeded !== null && <Gauge label="XP" now={xp} most={xpNeeded} tone="gold" />}
        </div>
      </div>
      <Auras auras={auras} />
      <dl class="stats">
        {stats.map(({ id, name, value }) => (
          <div key={id}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Quests(): VNode {
  const { campaign, adventurer } = useHeroContext();
  const open = journalOf(campaign.quests, adventurer).filter(({ status }) => status !== "done");
  const lines = open.flatMap(describeQuest).map((passage, i) => (
    <p key={i} class="quest">
      <Parts parts={passage.parts} />
    </p>
  ));
  return open.length === 0 ? <p class="faint">No quests are open.</p> : <div>{lines}</div>;
}

/** The hero and the open quests, beside the story. */
export function HeroPanels({ hero }: { hero: HeroView }): VNode {
  const { campaign } = useHeroContext();
  return (
    <>
      <Panel title={hero.screen === "name" ? "Your hero" : hero.name} kind="hero">
        <Vitals hero={hero} />
      </Panel>
      {campaign.quests.length > 0 && (
        <Panel title="Quests">
          <Quests />
        </Panel>
      )}
    </>
  );
}

/** The map, the pack, the journal, the bestiary or the character sheet. */
export function HeroPage({ page, onClose }: { page: string; onClose(): void }): VNode {
  const rpg = useHeroContext();
  const hero = useSession().view.hero as HeroView;
  if (page === "map")
    return (
      <Dialog title="Map" onClose={onClose}>
        <PlaceMap places={placesOf(rpg)} />
      </Dialog>
    );
  if (page === "pack")
    return (
      <Dialog title="Inventory" onClose={onClose}>
        <Rows
          rows={rpg
            .held()
            .map((good) => ({ icon: good.icon, name: labelOf(rpg, good), detail: describeGood(rpg, good) }))}
        />
      </Dialog>
    );
  if (page === "journal")
    return (
      <Dialog title="Journal" onClose={onClose}>
        <Quests />
      </Dialog>
    );
  if (page === "bestiary") {
    const rows = bestiaryOf(rpg).map((entry) => {
      const { icon, name, level, family = "", slain, description = "" } = entry;
      return {
        icon,
        name,
        detail: [
          `Level ${level} ${family.toLowerCase()}, ${slain} slain. ${slain > 0 ? description : ""} `,
          ...describeWeaknesses(entry),
        ],
      };
    });
    return (
      <Dialog title={`Bestiary: ${rows.length} of ${rpg.campaign.combat.breeds.length}`} onClose={onClose}>
        <Rows rows={rows} />
      </Dialog>
    );
  }
  const arena = rpg.arena();
  const gear = hero.gear.map(([, id]) => rpg.good(id)).map((good) => ({ ...good, detail: describeGood(rpg, good) }));
  const spells = hero.spells
    .map((id) => arena.spell(id))
    .map(({ icon, name, cost, description = "" }) => ({
      icon,
      name,
      detail: [cost > 0 ? `${cost} MP. ` : "", description],
    }));
  return (
    <Dialog title={hero.name} onClose={onClose}>
      <Vitals hero={hero} />
      {gear.length > 0 && <h3>Gear</h3>}
      <Rows rows={gear} />
      {spells.length > 0 && <h3>Abilities</h3>}
      <Rows rows={spells} />
    </Dialog>
  );
}
