import { useRef, useState } from "preact/hooks";
import type { Kind } from "../engine/kinds.js";
import { outsideText, type Work } from "../shell/desk.js";
import { type Shared, writeLink } from "../shell/link.js";
import { viewOf } from "../shell/views.js";
import { Button, Segments } from "../ui/controls.js";
import { useQuestion } from "../ui/use-question.js";
import { useUntil } from "../ui/use-until.js";
import { Widget } from "../widget/widget.js";
import { Panel } from "./panel.js";
import { download, pngFile, svgFile } from "./picture-file.js";
import { snippets } from "./snippets.js";
import { words as page } from "./wording.js";

const words = page.share;
const site = new URL(".", location.href);

function Snippet({ text, label }: { text: string; label: string }) {
  const [copied, setCopied] = useUntil<boolean>(text);
  const box = useRef<HTMLTextAreaElement>(null);
  // Where the clipboard is refused, the text is left selected for the user's own Copy.
  const copy = async () => {
    box.current?.select();
    await navigator.clipboard.writeText(text);
    setCopied(true);
  };
  return (
    <>
      <textarea ref={box} class="field snippet" readOnly aria-label={label} value={text} />
      <Button primary onClick={() => copy().catch(() => {})}>
        {copied ? words.copied : words.copy}
      </Button>
    </>
  );
}

function PicturePreview({ kind, text = "", mode }: Shared) {
  const { Picture } = viewOf(kind);
  const [solution] = useQuestion(kind, mode === "solve" ? text : undefined, { limit: 1 }).solutions;
  return (
    <div class="themed picture" data-theme="light">
      <Picture puzzle={text} solution={solution} />
    </div>
  );
}

interface Props {
  kind: Kind;
  work: Work;
  theme: string;
  onClose(): void;
}

export function SharePanel({ kind, work, theme, onClose }: Props) {
  const [way, setWay] = useState<keyof typeof words.ways.values>("link");
  const [mode, setMode] = useState(work.mode);
  const preview = useRef<HTMLElement>(null);
  const { reply, outcome } = useQuestion(kind, work.text, { ...work.options, question: "play" });
  const shared = { kind, text: reply?.puzzle, mode, options: outsideText(kind, work.options) };

  const save = async (format: string, file: typeof svgFile | typeof pngFile) => {
    const drawing = preview.current?.querySelector("svg");
    if (drawing) download(await file(drawing), `${kind}.${format.toLowerCase()}`);
  };
  return (
    <Panel title={words.title} onClose={onClose}>
      {outcome && !reply && <p>{words.nothing}</p>}
      {reply && (
        <>
          <div class="panel-controls">
            <Segments {...words.ways} value={way} onChange={setWay} />
            <Segments {...words.opensAs} value={mode} onChange={setMode} />
            <p class="caption">{words.about[way]}</p>
            {way === "picture" ? (
              Object.entries({ PNG: pngFile, SVG: svgFile }).map(([format, file]) => (
                <Button key={format} primary onClick={() => save(format, file)}>
                  {words.download(format)}
                </Button>
              ))
            ) : (
              <Snippet text={snippets(shared, site)[way]} label={words.ways.values[way]} />
            )}
          </div>
          <section ref={preview} class="preview" aria-label={words.preview}>
            <p class="caption">{words.preview}</p>
            {way === "picture" ? (
              <PicturePreview {...shared} />
            ) : (
              <Widget key={writeLink(shared)} shared={shared} site={site.href} theme={theme} />
            )}
          </section>
        </>
      )}
    </Panel>
  );
}
