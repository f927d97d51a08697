/** All that a game's review says and draws about pairs of moves, and what a hint says. */
async (text) => {
  const { game: id, options, prompts } = JSON.parse(text);
  const entry = document.querySelector('script[src$="replay/page.js"]').src;
  const load = (path) => import(new URL(`../${path}`, entry));
  const [{ loadGame }, { createTable }, { choicesOf }, { explainHint }] = await Promise.all(
    ["lib/games.js", "table/table.js", "review/words.js", "review/hint.js"].map(load),
  );
  const { game, track } = await loadGame(id, options);
  const words = await game.loadReview();

  const root = document.body.appendChild(document.createElement("div"));
  root.style.height = "600px";
  const table = await createTable(root, { mode: "replay", game: id, options });
  const { view } = prompts[0];
  const players = Array.from({ length: view.players }, () => ({ name: "Ann" }));
  await table.reset({ view, seat: view.seat, players, prompt: null }, []);
  const geometry = table.canvas.geometry();

  const said = prompts.map(({ view, sample, ...prompt }) => {
    const choices = choicesOf(prompt);
    const position = { view, track, choices };
    const moves = sample.map((index) => {
      const choice = choices[index];
      const { label, at, areas, route = [] } = words.sketch(choice, position, geometry, index % 2);
      words.picture(choice, position);
      const drawing = [...areas, ...[at, ...route].map(({ x, y }) => `${x} ${y}`)].join();
      return { name: words.nameMove(choice, position), label, drawing, sentences: [] };
    });
    for (const [one, better] of sample.entries()) {
      for (const [other, worse] of sample.entries()) {
        if (one === other) continue;
        for (const each of words.differences(choices[better], choices[worse], position)) {
          if (!each) continue;
          moves[one].sentences.push(each.better);
          moves[other].sentences.push(each.worse);
        }
      }
    }
    const [action, alternative] = sample.map((index) => choices[index].action);
    const hint = { action, alternative, chance: 0.4, alternative_chance: 0.3 };
    return { stage: words.stage(view), moves, hint: explainHint(words, hint, position) };
  });
  table.destroy();
  return JSON.stringify({ said, statistics: Object.keys(words.statistics) });
};
