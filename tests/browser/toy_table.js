// Puts a table with a toy board on the page, so that the table can be tested apart from any game.
// `toy.calls` notes what the table asked of the board, and what it sent to the room.
async () => {
  const folder = new URL("..", document.querySelector("link[rel=stylesheet]").href);
  const { h, svg, fill } = await import(`${folder}lib/dom.js`);
  const { delay } = await import(`${folder}lib/motion.js`);
  const { loadStyles } = await import(`${folder}lib/loading.js`);
  const { Table } = await import(`${folder}table/table.js`);
  const { openRules } = await import(`${folder}rules/beside.js`);
  await Promise.all(["table/index.css", "rules/rules.css"].map(loadStyles));

  const calls = [];
  const toy = { calls, openRules };
  const disc = (seat) => svg("circle", { cx: 5, cy: 5, r: 5, fill: `var(--seat-${seat})` });

  function createBoard(host) {
    const onclick = () => calls.push("clicked");
    const spot = svg("rect", { id: "spot", x: 480, y: 280, width: 40, height: 40, onclick });
    const ground = svg("rect", { width: 1000, height: 600, fill: "green" });
    host.viewport.show(svg("svg", { viewBox: "0 0 1000 600" }, ground, spot), {
      width: 1000,
      height: 600,
    });
    toy.viewport = host.viewport;
    return {
      render({ view, prompt, pending }) {
        const open = prompt && !pending;
        calls.push(`render ${view.turn}${open ? " asking" : ""}`);
        const go = h("button", { class: "button", "data-key": "go" }, "Go");
        go.onclick = () => host.act(prompt.actions[0]);
        fill(host.controls, open && go);
        if (open) host.controls.dataset.decision = "go";
        else delete host.controls.dataset.decision;
        if (open) host.tip("go", go, "Press Go to move.");
      },
      async animate(event) {
        calls.push(`animate ${event.n}`);
        if (event.broken) throw new Error("a broken animation");
        await delay(event.lasts ?? 0);
      },
      preselect: (action) => calls.push(`preselect ${action.type}`),
    };
  }

  const game = {
    createBoard,
    headline: ({ prompt }) => (prompt ? "Your move" : "Waiting"),
    describe: (event) => [{ text: `Event ${event.n}.`, seat: 0 }],
    positions: (view) => `It is turn ${view.turn}.`,
    piece: (_, seat) => svg("svg", { viewBox: "0 0 10 10" }, disc(seat)),
    account: (_, seat) => ({ score: `${9 - seat}`, lines: [{ label: "Laps", value: "3" }] }),
  };
  const room = {
    act: (action) => calls.push(`act ${action.type}`),
    withdraw: () => calls.push("withdraw"),
    hint: async () => ({ action: { type: "go" } }),
  };

  const root = h("div", { style: { height: "calc(100dvh - 48px)" } });
  const chat = h("input", { class: "input", "aria-label": "Chat" });
  document.body.replaceChildren(h("main", {}, h("h1", { class: "visually-hidden" }, "Toy"), chat, root));
  toy.table = new Table(root, { mode: "play", game: "toy", ...room }, game, null);
  toy.scene = (turn, { asking, results = null, ...rest } = {}) => ({
    view: { turn, results },
    seat: 0,
    players: ["Ada", "Bo", "Cy"].map((name) => ({ name })),
    prompt: asking ? { id: `${turn}`, actions: [{ type: "go" }], previews: [] } : null,
    sealed: false,
    pending: null,
    ...rest,
  });
  await toy.table.reset(toy.scene(0), []);
  calls.length = 0;
  window.toy = toy;
}
