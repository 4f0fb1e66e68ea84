import { and, fact, not } from "../../core/expression.ts";
import { equals, TALK } from "../../rules/world/facts.ts";
import type { Dialogue, Rule } from "../../rules/world/world.ts";
import { NOWHERE, replyAction } from "../../rules/world/world.ts";
import type { Choosable } from "../choices.ts";
import { compileChoice, declareChoice } from "../choices.ts";
import { field, items } from "../positions.ts";
import type { Declared, Register } from "../register.ts";
import type { RawConversation } from "../schema/world.ts";
import { compileText } from "../texts.ts";
import type { Member } from "./cast.ts";
import { JUST_OPENED, opening, SPEAKER } from "./opening.ts";
import { assigning, saying } from "./plain-deeds.ts";
import { upkeep } from "./upkeep.ts";
/** Compiles the conversations. Each reply becomes a rule of the world, so the prover needs to know nothing of them. */
export class Conversations {
  private readonly replies: Map<string, Choosable[]>;

  constructor(
    private readonly register: Register,
    private readonly declared: Declared<RawConversation>[],
  ) {
    this.replies = new Map(
      declared.map(({ key, entry }) => [
        key.value,
        items(field(entry.value, "choices")).map((written) => declareChoice(register, key.value, written)),
      ]),
    );
  }

  /** Lets rules open them. Each belongs to the character whose `conversation` leads to it. */
  introduce(members: Member[]): void {
    const { register, declared } = this;
    const { glossary } = register;
    if (declared.length === 0) return;
    for (const { key, entry } of declared)
      glossary.conversations.set(key.value, { say: compileText({ register }, field(entry.value, "say")) });
    for (const { id, written } of members) this.assign(written.value.conversation, id);
    const walkers = members.filter(({ written: { value: raw } }) => raw.route || raw.wanders).map(({ id }) => id);
    glossary.keep({ id: TALK, start: NOWHERE, choices: [NOWHERE, ...this.replies.keys()] });
    glossary.keep({ id: JUST_OPENED, start: false });
    if (walkers.length > 0) glossary.keep({ id: SPEAKER, start: NOWHERE, choices: [NOWHERE, ...walkers] });
  }

  compile(members: Member[]): { dialogues: Dialogue[]; rules: Rule[] } {
    const { register } = this;
    const rules = members.flatMap(({ id, written }): Rule[] => {
      const named = field(written.value, "conversation");
      if (named === undefined) return [];
      const deeds = [...saying(register.glossary.things.get(id)?.greeting), ...opening(register, named, id)];
      const patterns = register.glossary
        .thingsCalled(named, [], id)
        .map((thing) => ({ verb: "talk", things: [thing] }));
      return [{ timing: "on", patterns, deeds, shorthand: true, origin: register.originOf(named) }];
    });
    const dialogues = [...this.replies].map(([id, choices]) => ({
      id,
      replies: choices.map((choice) => this.reply(id, choice, rules)),
    }));
    return { dialogues, rules };
  }

  /** Any turn that does not open one ends the conversation. */
  upkeep(): Rule[] {
    const { register, declared } = this;
    if (declared[0] === undefined) return [];
    const origin = register.originOf(declared[0].key);
    const leaving = [TALK, SPEAKER].filter((id) => register.glossary.kept.has(id)).map((id) => assigning(id, NOWHERE));
    return [
      upkeep(origin, -1, leaving, { when: not(fact(JUST_OPENED)) }),
      upkeep(origin, 1, [assigning(JUST_OPENED, false)], { followsErrands: true }),
    ];
  }

  private assign(first: string | undefined, speaker: string): void {
    const pending = first === undefined ? [] : [first];
    for (const id of pending) {
      const opener = this.register.glossary.conversations.get(id);
      if (opener === undefined || opener.speaker !== undefined) continue;
      opener.speaker = speaker;
      pending.push(...(this.replies.get(id) ?? []).flatMap(({ written }) => written.value.to ?? []));
    }
  }

  private reply(conversation: string, choice: Choosable, rules: Rule[]): Dialogue["replies"][0] {
    const { register } = this;
    const { id, written } = choice;
    const { label, key } = written.value;
    const [to, cost] = [field(written.value, "to"), field(written.value, "cost")];
    if (cost && !register.isRpg)
      register.fault(cost, `"cost" is in a hero's gold, and this game has no "hero". Use "if" and "do".`);
    const { when, lock, deeds, ...rest } = compileChoice(register, choice, to ? opening(register, to, null) : []);
    rules.push({
      timing: "on",
      patterns: [replyAction(id)],
      when: and(equals(TALK, conversation), when),
      deeds,
      label,
      origin: register.originOf(written),
      ...rest,
    });
    return { id, label, key, when, lock };
  }
}
