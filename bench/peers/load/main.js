/** node main.js CLIENT SCENARIO PLAN: prints the figures as JSON. Any error ends it with a failure. */

const [client, scenario, plan] = process.argv.slice(2);
const { openTable } = await import(`./clients/${client}.js`);
const run = (await import("./scenarios.js"))[scenario];
const figures = await run({ ...JSON.parse(plan), openTable });
process.stdout.write(JSON.stringify(figures), () => process.exit(0));
