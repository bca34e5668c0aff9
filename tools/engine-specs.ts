// Runs the engine's specs under Node: all of them, or the files that the arguments name.
import Jasmine from 'jasmine';

const runner = new Jasmine();
runner.env.configure({ failSpecWithNoExpectations: true });
// The specs that run over the whole library count their cases, for the docs to quote.
runner.addReporter({
  specDone({ fullName, properties }) {
    if (properties?.['count']) console.log(`\n${fullName}: ${properties['count']}`);
  },
});
jasmine.DEFAULT_TIMEOUT_INTERVAL = 120_000;

const named = process.argv.slice(2);
await runner.execute(named.length ? named : ['src/engine/**/*.spec.ts']);
