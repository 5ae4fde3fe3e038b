import axe from 'axe-core';
import assert from 'node:assert/strict';
import { useWindow } from './journey';
import { THEMES, useTheme, VIEWS } from './themes';

describe('the panel, as axe-core sees it @slow', () => {
  const current = useWindow();

  for (const [name, show] of Object.entries(VIEWS)) {
    it(`has no serious fault in the ${name} view, in any theme`, async () => {
      const window = current();
      await show(window);
      const frame = (await (await window.panel.locator('body').elementHandle()).ownerFrame())!;
      await frame.evaluate(axe.source);
      for (const theme of Object.keys(THEMES)) {
        await useTheme(window, theme);
        const { violations, passes }: axe.AxeResults = await frame.evaluate('axe.run(document)');
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
        assert.ok(passes.some(({ id }) => id === 'color-contrast'));
        assert.deepEqual(
          serious.map(({ id, nodes }) => `${theme}: ${id} at ${nodes[0].html} ${nodes[0].failureSummary ?? ''}`),
          [],
        );
      }
    });
  }
});
