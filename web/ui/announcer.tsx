import { useEffect, useRef, useState } from "preact/hooks";

const settleMs = 400;

/** Has a screen reader say `text` once it has stopped changing, unless it has just said the same.
 * A widget is a guest in a post, and keeps its first words to itself. */
export function Announcer({ text }: { text: string }) {
  const region = useRef<HTMLParagraphElement>(null);
  const begun = useRef(false);
  const [said, say] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => {
      if (begun.current || region.current?.getRootNode() === document) say(text);
      begun.current ||= text !== "";
    }, settleMs);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p ref={region} class="unseen" role="status">
      {said}
    </p>
  );
}
