// The page that VS Code shows for the installed extension. It loads pictures only over HTTPS, and follows only web
// addresses and links within itself.
import { posix } from 'node:path';

const FOR_CONTRIBUTORS = ['docs/architecture.md', 'docs/development.md', 'docs/performance.md'];
const CODE_OR_LINK = /```[^]*?```|`[^`\n]*`|(!?)\[([^\][]*)\]\((?!https?:|#)([^)#]+)[^)]*\)/g;

/** With no public address to lead to, the README goes without its pictures and has the manual below it. */
export function extensionPage({ repository }, read) {
  const readme = read('README.md');
  // vsce points the links and pictures at the repository.
  if (repository) return readme;

  const linked = Array.from(readme.matchAll(CODE_OR_LINK), ([, , , path]) => path);
  const manual = [...new Set(linked)].filter((path) => /^docs\/.*\.md$/.test(path) && !FOR_CONTRIBUTORS.includes(path));
  const anchor = (path) => `manual-${posix.basename(path, '.md')}`;
  const relinked = (text, folder) =>
    text.replace(CODE_OR_LINK, (whole, isPicture, label, link) => {
      if (link === undefined) return whole;
      const path = posix.join(folder, link);
      return isPicture ? '' : manual.includes(path) ? `[${label}](#${anchor(path)})` : label;
    });
  const isDeadRow = (line) => line.startsWith('|') && FOR_CONTRIBUTORS.some((path) => line.includes(`](${path})`));
  const front = readme.split('\n').filter((line) => !isDeadRow(line));
  const pages = manual.map((path) => `<a id="${anchor(path)}"></a>\n\n${relinked(read(path), 'docs')}`);
  return [relinked(front.join('\n'), '.'), ...pages].join('\n').replace(/\n{3,}/g, '\n\n');
}
