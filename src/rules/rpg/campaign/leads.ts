import { holds } from "../../../core/expression.ts";
import { render } from "../../../core/text.ts";
import { type Action, choiceAction, going } from "../../world/world.ts";
import { type Choice, catalogueOf } from "./campaign.ts";
import type { HeroContext } from "./hero-context.ts";

/** A choice that can be seen on a room's menu. */
export interface Offer {
  choice: Choice;
  /** Why it cannot be picked, if it cannot. */
  lock?: string;
  /** There is something to discover by it. */
  isPromising: boolean;
}

export function offersIn({ campaign, adventurer }: HeroContext, room: string): Offer[] {
  const offers: Offer[] = [];
  for (const choice of catalogueOf(campaign).choicesIn.get(room) ?? []) {
    const { when, lock, promising } = choice;
    if (holds(when, adventurer))
      offers.push({ choice, isPromising: promising !== undefined && holds(promising, adventurer) });
    else if (lock && holds(lock.shown, adventurer))
      offers.push({ choice, lock: render(lock.text, adventurer), isPromising: false });
  }
  return offers;
}

/** A room that the hero knows the way to, and what is on offer there if they have been. */
export interface Lead {
  room: string;
  distance: number;
  /** The first step towards it. None for the room that the hero is in. */
  first?: Action;
  /** The lead that it is reached from, and how. */
  from?: { lead: Lead; by: Action };
  isExplored: boolean;
  offers: Offer[];
}

/** Every room that open ways lead to from here, nearest first. */
export function leadsFrom(rpg: HeroContext, mayTake: (choice: Choice) => boolean = () => true): Lead[] {
  const { adventurer } = rpg;
  const { atlas, room: here } = adventurer;
  const leads = new Map<string, Lead>([[here, { room: here, distance: 0, isExplored: true, offers: [] }]]);
  for (const lead of leads.values()) {
    if (!lead.isExplored) continue;
    lead.offers = offersIn(rpg, lead.room);
    const follow = (room: string | undefined, by: Action): void => {
      if (room === undefined || leads.has(room)) return;
      leads.set(room, {
        room,
        distance: lead.distance + 1,
        first: lead.first ?? by,
        from: { lead, by },
        isExplored: adventurer.hasVisited(room),
        offers: [],
      });
    };
    for (const { choice, lock } of lead.offers)
      if (lock === undefined && choice.to && mayTake(choice)) follow(choice.to, choiceAction(choice.id));
    for (const { direction, to, when, door } of atlas.room(lead.room).exits) {
      if (holds(when, adventurer) && !(door && adventurer.is(door, "locked"))) follow(to, going(direction));
    }
  }
  return [...leads.values()];
}
