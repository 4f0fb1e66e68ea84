import { value } from "../../core/expression.ts";
import type { DelveErrand } from "../../rules/caves/cave.ts";
import type { CampaignErrand } from "../../rules/rpg/campaign/campaign.ts";
import type { Setting } from "../expressions.ts";
import { entries, field, items, type Written } from "../positions.ts";
import type { RawEffect } from "../schema/effects.ts";
import { compileText } from "../texts.ts";
import { compileFormula } from "./formulas.ts";

type Kind = "fight" | "gain" | "spend" | "rest" | "shop" | "smith" | "use" | "delve";

/** An errand that may fail gets a blank id here, and its real one when the whole rule is known. */
export function compileErrand(setting: Setting, raw: RawEffect, type: Kind): CampaignErrand | DelveErrand {
  const { register } = setting;
  const written = field(raw, type) as Written<unknown>;
  switch (type) {
    case "fight": {
      const { fight = [] } = raw;
      const pool = typeof fight === "object" && "any" in fight ? fight : undefined;
      const foes = items(pool ? field(pool, "any") : (written as Written<string[]>)).map(
        (foe) => register.refer(foe, ["enemy"]) ?? "",
      );
      return { type, id: "", foes, count: pool && (compileFormula(register, field(pool, "count")) ?? value(1)) };
    }
    case "gain":
    case "spend": {
      const special = type === "gain" ? ["xp", "gold"] : ["gold"];
      return {
        type,
        amounts: entries(raw[type]).map(({ key, entry }) => [
          register.refer(key, ["item"], special) ?? "",
          compileFormula(register, entry),
        ]),
      };
    }
    case "use": {
      const { use = { item: "" } } = raw;
      return {
        type,
        id: "",
        item: register.refer(field(use, "item") ?? written, ["item"]) ?? "",
        wrong: compileText(setting, field(use, "wrong")),
      };
    }
    case "delve":
      return { type, id: "", cave: register.refer(written, ["cave"]) ?? "" };
    case "shop":
      return { type, shop: register.referApart(written, "shop") };
    case "rest":
      return { type, percent: raw.rest ?? 100 };
    case "smith":
      return { type };
  }
}
