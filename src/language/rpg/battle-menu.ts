import { extended } from "../../core/collections.ts";
import { counted } from "../../core/words.ts";
import { heroCommand } from "../../engine/command.ts";
import { battleView } from "../../rules/rpg/campaign/battle-view.ts";
import { mayWait } from "../../rules/rpg/campaign/fights.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import type { Entry, Menu } from "./entries.ts";
import { HERO_REFUSALS } from "./refusals.ts";
import { describePreview, dotted, gistOf, manaPrice } from "./wording.ts";

export function battleMenu(rpg: HeroContext): Menu {
  const { options, fighters, target, stances, stanceWait, canRout } = battleView(rpg);
  const moves = options
    .filter(({ hindrance, command }) => hindrance !== "no escape" || command.verb !== "flee")
    .map(({ name, icon, command, cost, cooldown, left, hindrance, wait, preview, description, isQuick }): Entry => {
      const effect = describePreview(rpg.campaign, preview);
      return {
        key: command.verb === "flee" ? "f" : undefined,
        label: left === undefined ? name : `${name} ×${left}`,
        icon,
        command: extended(command, { rules: "hero" as const }),
        price: manaPrice(cost),
        gist: wait ? [`in ${wait}`] : gistOf(preview),
        detail:
          wait || hindrance === "no use" || hindrance === "no escape"
            ? []
            : dotted([
                effect.length > 0 ? effect : [description ?? "no effect now"],
                isQuick && command.verb === "cast" && ["goes first"],
                cooldown > 0 && [`cooldown ${cooldown}`],
              ]),
        lock: wait ? `Ready in ${counted(wait, "round")}.` : hindrance && HERO_REFUSALS[hindrance],
      };
    });
  const foes = fighters.filter(({ isFoe }) => isFoe);
  const next = foes[(foes.findIndex(({ index }) => index === target) + 1) % foes.length];
  return {
    entries: [
      ...moves,
      ...(canRout
        ? [
            {
              key: "r",
              label: "Rout",
              icon: "crossed-swords",
              detail: ["they are beneath you: win at once"],
              command: heroCommand("rout"),
            },
          ]
        : []),
      ...(mayWait(rpg.arena())
        ? [{ label: fighters[0]?.isStunned ? "Wait until you can move" : "Wait", command: heroCommand("wait") }]
        : []),
      ...stances.map(({ id, name, icon, beats, isHeld, deals = 100, takes = 100 }, i): Entry => {
        const detail = dotted([
          [`beats one that ${beats.replace(/\.$/, "")}`],
          deals !== 100 && [`deal ${deals}%`],
          takes !== 100 && [`take ${takes}%`],
        ]);
        return {
          key: "xyzwv".charAt(i),
          label: name,
          icon,
          detail,
          isHeld,
          lock: stanceWait > 0 && !isHeld ? `Ready in ${counted(stanceWait, "round")}.` : undefined,
          command: heroCommand("stance", [], id),
          isShortcut: true,
        };
      }),
      ...(next && foes.length > 1
        ? [
            {
              key: "t",
              label: `Target ${next.name}`,
              command: heroCommand("target", [], `${next.index}`),
              isShortcut: true,
            },
          ]
        : []),
    ],
  };
}
