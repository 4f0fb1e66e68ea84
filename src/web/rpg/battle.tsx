import type { VNode } from "preact";
import { sum } from "../../core/collections.ts";
import { heroCommand } from "../../engine/command.ts";
import { describeIntent } from "../../language/rpg/prompt.ts";
import { auraTag } from "../../language/rpg/wording.ts";
import type { AuraView, BattleView, FighterView } from "../../rules/rpg/campaign/battle-view.ts";
import type { Campaign } from "../../rules/rpg/campaign/campaign.ts";
import { useSession } from "../context.ts";
import { Gauge, Icon, Parts } from "../widgets.tsx";

export function Auras({ auras }: { auras: AuraView[] }): VNode {
  return (
    <span class="auras">
      {auras.map((aura) => (
        <span key={aura.id} title={aura.description}>
          <Icon of={aura.icon} />
          <Parts parts={[auraTag(aura)]} />
        </span>
      ))}
    </span>
  );
}

function Card({ fighter, battle }: { fighter: FighterView; battle: BattleView }): VNode {
  const session = useSession();
  const { game, view, exchanges } = session;
  const { index, name, icon, isFoe, isBoss, level, hp, maxHp, mp, maxMp, auras, intent } = fighter;
  const last = exchanges.at(-1);
  const hurt = sum(
    last?.events.map((event) =>
      event.type === "battle" && event.what === "damage" && event.to === index ? event.amount : 0,
    ) ?? [],
  );
  const next = describeIntent(game.campaign as Campaign, fighter, battle);
  const face = (
    <>
      <span class="portrait" key={hurt > 0 ? last?.id : "still"} data-hurt={hurt > 0 ? `−${hurt}` : undefined}>
        <Icon of={index === 0 ? [view.hero?.icon, "person"] : [icon, "beast-eye"]} />
      </span>
      <b>
        {name || view.hero?.name} <small>level {level}</small>
      </b>
    </>
  );
  const isTarget = index === battle.target;
  return (
    <li class={`fighter${isFoe ? " foe" : ""}${isBoss ? " boss" : ""}${isTarget ? " target" : ""}`}>
      {isFoe ? (
        <button
          type="button"
          class="face"
          aria-pressed={isTarget}
          onClick={() => isTarget || session.play(heroCommand("target", [], `${index}`))}
        >
          {face}
        </button>
      ) : (
        <div class="face">{face}</div>
      )}
      <Gauge label="HP" now={hp} most={maxHp} tone={isFoe || hp * 3 < maxHp ? "bad" : "good"} />
      {index === 0 && maxMp > 0 && <Gauge label="MP" now={mp} most={maxMp} tone="magic" />}
      <div class="doings">
        <Auras auras={auras} />
        {next.length > 0 && (
          <p class="intent">
            <Icon of={intent?.icon} />
            <span class="faint">Next: </span>
            <Parts parts={next} />
          </p>
        )}
      </div>
    </li>
  );
}

export function BattleStage({ battle }: { battle: BattleView }): VNode {
  return (
    <ul class="stage battle" aria-label={`Round ${battle.round}`}>
      {battle.fighters.map((fighter) => (
        <Card key={`${fighter.index} ${fighter.name}`} fighter={fighter} battle={battle} />
      ))}
    </ul>
  );
}
