import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { complaintFrom } from "../../core/complaint.ts";
import { capitalised } from "../../core/words.ts";
import {
  rangeOf,
  readSettings,
  SETTINGS,
  type Setting,
  type Settings,
  settingWords,
  withSetting,
} from "../../rules/caves/settings.ts";
import { useSession } from "../context.ts";
import { Button, Dialog, Fields } from "../widgets.tsx";

const CHOICES: Partial<Record<string, [string, string][]>> = {
  difficulty: [
    ["1", "1: a fifth of the caves"],
    ["2", "2: two fifths"],
    ["3", "3: three fifths"],
  ],
  wrapping: [
    ["n", "No"],
    ["y", "Yes"],
  ],
};

/** Only Confirm starts a new game. A bad entry is explained, and the dialog stays. */
export function NewGame({ settings, onClose }: { settings: Settings; onClose(): void }): VNode {
  const session = useSession();
  const [values, setValues] = useState(settingWords(settings));
  const [fault, setFault] = useState("");
  const typed = SETTINGS.reduce((each, name, i) => withSetting(each, name, values[i] as string), settings);
  const rangeFor = (name: Exclude<Setting, "wrapping">): string =>
    rangeOf(name, typed.rows && typed.columns ? typed : settings).join(" to ");
  const onSubmit = (): void => {
    const complaint = complaintFrom(() =>
      readSettings(
        settings,
        values.map((value, i) => `${SETTINGS[i]}=${value}`),
      ),
    );
    setFault(complaint);
    if (complaint !== "") return;
    session.enter(`new ${values.map((value) => value.trim()).join(" ")}`);
    onClose();
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <Fields kind="fields" onSubmit={onSubmit}>
        {SETTINGS.map((name, i) => {
          const field = {
            id: `setting-${name}`,
            value: values[i],
            onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
              setValues((old) => old.with(i, currentTarget.value)),
          };
          const options = CHOICES[name]?.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ));
          return [
            <label key="label" for={field.id}>
              {capitalised(name)}
              {name !== "wrapping" && !options && <small class="detail">{rangeFor(name)}</small>}
            </label>,
            options ? (
              <select key="field" {...field}>
                {options}
              </select>
            ) : (
              <input key="field" inputMode="numeric" {...field} />
            ),
          ];
        })}
        <p class="bad" role="alert">
          {fault && `${capitalised(fault)}.`}
        </p>
        <Button kind="primary" onClick={onSubmit}>
          Confirm
        </Button>
      </Fields>
    </Dialog>
  );
}
