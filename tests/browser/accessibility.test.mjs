import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { button, launch, says, serveSite } from "./harness.mjs";

const site = await serveSite();
const open = await launch();

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any ${colorScheme} view`, async (t) => {
    const page = await open(t, site.url, { colorScheme, reducedMotion: "reduce" });
    await page.evaluate(axe.source);
    const assertClean = async (scope) => {
      await says(scope, /\w/);
      const { violations } = await page.evaluate("axe.run()");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    };
    await says(page, /\w/);
    for (const tab of await page.locator("nav button").all()) {
      await tab.click();
      for (const mode of ["Play", "Solve"]) {
        await button(page, mode).click();
        await assertClean(page);
      }
    }
    await button(page, "Share").click();
    await assertClean(page.getByRole("dialog"));
  });
}
