import { says, useWindow } from './journey';

describe('the panel', () => {
  const current = useWindow();

  it('starts a newcomer from the empty panel, the walkthrough or File > New File', async () => {
    const window = current();
    await window.run('Wordlane: Show Panel');
    await window.panel.getByRole('button', { name: 'Open a sample: Bowling' }).click();
    await window.panel.locator('.scorecard').first().waitFor();
    await window.reset();
    await window.run('Welcome: Open Walkthrough');
    await window.row('Get Started with Wordlane').click();
    await window.page.getByRole('button', { name: 'Open a sample list' }).click();
    await window.panel.locator('.letters').waitFor();
    await window.reset();
    await window.run('Create: New File');
    await window.row('Word List').click();
    await says(window.lines, /directions: easy/);
  });
});
