// Work is found again: after a reload, in another tab, from a link, and from the last release.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { SMALL, linkTo, scenario } from "./editor.js";

/** Follows a link without loading the page again. */
async function follow(page, board) {
  await page.evaluate((hash) => (location.hash = hash), linkTo(board).split("#")[1]);
  await page.waitForFunction(() => location.hash === "");
}

scenario(
  "work is found again, even after a link has been opened over it",
  { board: SMALL, expected: /4\d\d/ },
  async (editor, page) => {
    await editor.drag(5, 17);
    await page.locator("#cell-label").fill("Half typed");
    await page.reload();
    assert.equal(await editor.drawnJumps(), "3>22 5>17 27>1");
    assert.deepEqual(await editor.savedLabels(), { 5: "Half typed" });

    const other = await editor.newTab(linkTo({ size: 7 }));
    await other.page.reload();
    await other.shows("#fewest", "1");
    await page.reload();
    assert.equal(await editor.drawnJumps(), "3>22 5>17 27>1");
    await other.press("Undo");
    assert.equal(await other.drawnJumps(), "3>22 5>17 27>1");

    await other.visit("editor#board=%%cut-short");
    await other.shows("#open[open] .notice", /link is cut short/);
    assert.equal(await other.drawnJumps(), "3>22 5>17 27>1");
  },
);

scenario(
  "the boards of two closed tabs can both be opened again",
  { board: SMALL },
  async (editor) => {
    const [first, second] = [await editor.newTab(), await editor.newTab()];
    await first.drag(5, 17);
    await second.drag(6, 18);
    await second.settle();
    await second.drag(26, 8);
    for (const tab of [first, second]) await tab.page.close();

    const third = await editor.newTab();
    assert.equal(await third.drawnJumps(), "3>22 6>18 26>8 27>1");
    await third.press("Open");
    await third.page.getByRole("button", { name: "2 ladders, 1 snake ·" }).click();
    assert.equal(await third.drawnJumps(), "3>22 5>17 27>1");
  },
);

scenario(
  "a tab's board is kept when another tab works on from it",
  { board: SMALL },
  async (editor, page) => {
    const other = await editor.newTab();
    await other.drag(5, 17);
    await other.page.waitForFunction(() => localStorage.length === 2);
    await other.press("Open");
    await other.shows("#recent-boards .note", /2 ladders/, /1 ladder,/);
    await page.reload();
    assert.equal(await editor.drawnJumps(), "3>22 27>1");
  },
);

scenario(
  "the latest 20 boards are kept, and a full store is remarked on",
  {},
  async (editor, page) => {
    for (let size = 2; size <= 23; size++) await follow(page, { size });
    await editor.shows("#notices span", /keeps 20 boards.* drop the oldest, the one with 4 cells/);
    await editor.press("Open");
    const sizes = Array.from({ length: 20 }, (_, age) => new RegExp(`^${23 - age} cells`));
    await editor.shows("#recent-boards .note", ...sizes);
    await editor.shows("#recent-words", /drop the oldest.*may clear.*the safe copy/);
    await editor.press("Close");

    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await editor.drag(2, 12);
    await editor.shows("#notices span", /cannot keep the board/);
  },
);

scenario(
  "a link and a file keep the pins, the square grid and the faults",
  { board: { size: 36, ladders: [[3, 22]] }, expected: /422/ },
  async (editor, page) => {
    await editor.click(3);
    await page.locator("#jump-pin").check();
    const { text } = await editor.save("Save JSON");
    assert.equal((await editor.ask("solve", JSON.parse(text))).solvable, true);
    await editor.drag(36, 8);
    await editor.tab("Rules");
    await editor.type("Faces on a die", "8e");
    const [link, faulty] = [await editor.link(), await editor.savedBoard()];

    const other = await editor.newTab();
    const isAsSaved = async () => {
      await other.tab("Board");
      assert.ok(await other.page.locator("#jumps").getByLabel("Pin").first().isChecked());
      assert.equal(await other.page.getByLabel("Columns").inputValue(), "");
    };
    await other.openExample("The classic board");
    await other.visit(link);
    assert.equal(await other.drawnJumps(), "3>22 36>8");
    assert.deepEqual(await other.savedBoard(), faulty);
    await isAsSaved();
    await other.page
      .locator("#file")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });
    await other.shows("#jumps .kind", "Ladder");
    await isAsSaved();
  },
);

scenario(
  "pins come back in whatever order they were made, and from a file that was written over by hand",
  { board: SMALL, expected: /422/ },
  async (editor, page) => {
    const pins = async (tab) => (await tab.savedBoard()).description?.pinned.sort((a, b) => a - b);
    await editor.drag(5, 17);
    for (const cell of [5, 27]) {
      await editor.click(cell);
      await page.locator("#jump-pin").check();
    }
    const byHand = { ...(await editor.savedBoard()), rows: 5 };
    await editor.tab("Rules");
    await editor.type("Start on cell", "-1");
    const link = await editor.link();

    await editor.openExample("An empty board");
    await editor.visit(link);
    await editor.shows("#rules .fault", /from 0 to 29/);
    assert.deepEqual(await pins(editor), [5, 27]);
    await editor.visit(linkTo(byHand));
    await editor.shows("#rules .fault");
    assert.deepEqual(await pins(editor), [5, 27]);
  },
);

scenario(
  "going back to a game's board leaves the edited one among the recent boards",
  { board: SMALL },
  async (editor, page) => {
    await editor.tab("Play");
    await editor.press("Throw for Ada");
    await editor.tab("Figures");
    await editor.drag(5, 17);
    await editor.tab("Play");
    await editor.press("Bring it back");
    await editor.press("Open");
    await page.getByRole("button", { name: "2 ladders, 1 snake ·" }).click();
    assert.equal(await editor.drawnJumps(), "3>22 5>17 27>1");
  },
);

scenario("a board that is come back to by Back is stored again", {}, async (editor, page) => {
  const storedNames = () =>
    page.evaluate(() =>
      Object.values(localStorage)
        .map((json) => JSON.parse(json).work.draft.name)
        .sort(),
    );
  await editor.tab("Board");
  await editor.type("Name", "Mine");
  await page.goto("about:blank");
  const other = await editor.newTab();
  await other.tab("Board");
  await other.type("Name", "Theirs");
  await page.goBack();
  await editor.settle();
  assert.deepEqual(await storedNames(), ["Mine", "Theirs"]);

  // A browser may also bring a page back whole, with no load.
  await other.page.close();
  await page.evaluate(() => {
    localStorage.clear();
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  assert.deepEqual(await storedNames(), ["Mine"]);
});

scenario(
  "one board is one row, which can be told from the others and removed",
  { board: SMALL },
  async (editor, page) => {
    const reopen = async (name) => {
      await editor.press("Open");
      await page.getByRole("button", { name }).click();
      await editor.settle();
    };
    await editor.tab("Play");
    await editor.press("Throw for Ada");
    await editor.tab("Figures");
    await follow(page, { ...SMALL, ladders: [[4, 22]] });
    await follow(page, { name: "Third", size: 12 });
    await editor.settle();
    await editor.shows("#mean-change", "");
    for (const [name, cell] of [
      ["ladder from 3", 8],
      ["ladder from 4", 9],
      ["ladder from 3", 10],
    ]) {
      await reopen(name);
      await editor.click(cell);
      await editor.type(page.locator("#cell-label"), "Edited");
    }
    // Undo leads back to the other board, and leaves this one in the list.
    for (let step = 0; step < 2; step++) await editor.press("Undo");
    await editor.press("Open");
    await editor.shows("#recent-boards b", "No name (open now)", "No name", "Third");
    await editor.shows(
      "#recent-boards .note",
      /from 4 to 22/,
      /from 3 to 22 · a game of 1 throw/,
      /^12/,
    );

    await editor.press("Remove “Third”");
    await editor.press("Remove it");
    await editor.shows("#recent-boards b", /open now/, "No name");
    assert.equal(await page.evaluate(() => localStorage.length), 2);
    await page.getByRole("button", { name: "ladder from 3" }).click();
    await editor.tab("Play");
    await editor.shows("#throw span", "Throw for Bo");
  },
);

/** The link, the two stores and the list of throws, as each release's own page wrote them. */
const RELEASED = JSON.parse(await readFile(new URL("released.json", import.meta.url)));

for (const [release, { link, stores, log }] of Object.entries(RELEASED)) {
  scenario(`the link, the boards and the game of ${release} open whole`, {}, async (editor) => {
    const linked = JSON.parse(Buffer.from(link.split("=")[1], "base64url"));
    await editor.visit(link);
    assert.deepEqual(await editor.savedBoard(), linked);

    for (const [store, items] of Object.entries(stores)) {
      const tab = await editor.newTab();
      await tab.page.evaluate(
        ([store, items]) => {
          for (const each of [localStorage, sessionStorage]) each.clear();
          Object.assign(window[store], items);
        },
        [store, items],
      );
      // The second reload reads what the first one wrote.
      for (let reloads = 0; reloads < 2; reloads++) await tab.page.reload();
      assert.deepEqual(await tab.savedBoard(), { description: { pinned: [27] }, ...linked });
      if (log) {
        await tab.shows("#log li", ...log);
        await tab.press("Take back");
        await tab.press("Throw for Mia");
        await tab.shows("#log li", ...log);
        await tab.tab("Figures");
      }
      await tab.press("Undo");
      assert.equal((await tab.savedBoard()).description?.pinned, undefined);
      await tab.page.close();
    }
  });
}
