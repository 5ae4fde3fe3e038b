import { readdirSync, readFileSync } from 'node:fs';

const INTRODUCTION = `# Third-party notices

\`npm run build\` writes this file from what went into the bundles.

The English and German lexicons have their sources and licences in
[media/lexicons/NOTICE.md](media/lexicons/NOTICE.md). The rude-word filter uses the lists of \`cuss\` and of
\`naughty-words\` (the List of Dirty, Naughty, Obscene, and Otherwise Bad Words, © 2012–2020 Shutterstock, Inc.), with
accents folded, phrases joined and more words added.
`;

/** The licence of every package that one of these source files belongs to, and of the fonts. */
export function thirdPartyNotices(inputs) {
  const folders = inputs.flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replace(/^\(disabled\):/, ''))?.[0] ?? [],
  );
  return [INTRODUCTION, ...[...new Set([...folders, 'node_modules/dejavu-fonts-ttf'])].sort().map(notice)].join('\n');
}

function notice(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copyrightnotice)/i.test(file))
    .sort()
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const text = texts.join('\n') || fallback(folder, license, author?.name ?? author);
  return `## ${name} ${version}\n\n\`\`\`text\n${text.replaceAll('\r', '').trim()}\n\`\`\`\n`;
}

/** Some packages have no licence file. Their notice is in the readme, or they only name the MIT licence. */
function fallback(folder, license, author) {
  const readme = readFileSync(`${folder}/${readdirSync(folder).find((file) => /^readme/i.test(file))}`, 'utf8');
  const inReadme = /^Copyright[^]*?Permission is hereby granted[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./m.exec(
    readme,
  )?.[0];
  if (inReadme) return inReadme;
  if (license !== 'MIT' || !author)
    throw new Error(`${folder} has no licence text. Find its terms before bundling it.`);
  return readFileSync('LICENSE', 'utf8').replace(/^Copyright.*$/m, `Copyright (c) ${author}`);
}
