// All that a cached loader of the first release asks of a kind's script. Never change this.
for (const element of document.querySelectorAll("puzzlewright-widget")) {
  const site = new URL(".", document.currentScript.src).href;
  const script = document.createElement("script");
  script.src = `${site}widget/${element.getAttribute("kind")}.js`;
  script.addEventListener("puzzlewright", ({ detail: show }) => {
    element.stop = show(element, element.attachShadow({ mode: "open" }), site);
  });
  document.head.append(script);
}
