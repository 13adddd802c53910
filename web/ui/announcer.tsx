import { useEffect, useState } from "preact/hooks";

const settleMs = 400;

/** Has a screen reader say `text` once it has stopped changing, unless it has just said the same. */
export function Announcer({ text }: { text: string }) {
  const [said, say] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => say(text), settleMs);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p class="unseen" role="status">
      {said}
    </p>
  );
}
