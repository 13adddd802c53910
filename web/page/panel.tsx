import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../ui/controls.js";
import { words } from "./wording.js";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Panel({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="panel" aria-label={title} closedby="any" onClose={onClose}>
      <div class="panel-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={words.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="panel-body">{children}</div>
    </dialog>
  );
}
