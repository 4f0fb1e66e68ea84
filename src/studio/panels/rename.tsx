import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, Fields } from "../../web/widgets.tsx";
import type { Definition } from "../source/compiler.ts";
import { useStudio } from "./hooks.ts";
import { Fault } from "./widgets.tsx";

export function Rename({ definition }: { definition: Definition }): VNode {
  const studio = useStudio();
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState("");
  const close = (): void => {
    studio.renaming = undefined;
    studio.onChange();
  };
  const submit = (): unknown =>
    studio.rename(definition, input.current?.value.trim() ?? "").then(close, ({ message }: Error) => setFault(message));
  useLayoutEffect(() => input.current?.select(), []);
  return (
    <Dialog title={`Rename the ${definition.kind} ${definition.id}`} onClose={close}>
      <Fields kind="fields" onSubmit={submit}>
        <label for="new-id">New id</label>
        <input id="new-id" ref={input} defaultValue={definition.id} autocapitalize="off" spellcheck={false} />
        <p class="faint">It changes in every file, and players' saves will still open.</p>
        <Fault text={fault} />
        <Button kind="primary" onClick={submit}>
          Rename
        </Button>
      </Fields>
    </Dialog>
  );
}
