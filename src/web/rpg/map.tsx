import type { VNode } from "preact";
import { remarkOn } from "../../language/rpg/map.ts";
import type { Place } from "../../rules/rpg/campaign/places.ts";
import { useSession } from "../context.ts";
import { Icon, Parts } from "../widgets.tsx";

/** The known places, each joined to the one that it is reached from. Picking one travels there. */
export function PlaceMap({ places }: { places: Place[] }): VNode {
  const session = useSession();
  return (
    <ul class="places">
      {places.map((place) => (
        <li key={place.id}>
          <button
            type="button"
            class="choice"
            aria-current={place.status === "here" && "location"}
            aria-disabled={place.status === "locked"}
            autofocus={place.status === "here"}
            onClick={() => (place.status === "here" ? session.closeHeroPage() : session.travel(place.id))}
          >
            <Icon of={[place.icon, "compass"]} />
            <span class="words">
              <b>{place.name}</b>
              <small class="detail">
                <Parts parts={remarkOn(place)} />
              </small>
            </span>
          </button>
          {place.beyond.length > 0 && <PlaceMap places={place.beyond} />}
        </li>
      ))}
    </ul>
  );
}
