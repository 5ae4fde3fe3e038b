// THIRD_PARTY_NOTICES.md, from the code that is really in the bundles.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { FONT_FILES } from './fonts.mjs';

const INTRODUCTION = `# Third-party notices

\`npm run build\` writes this file from what went into the bundles: each package, each package that is built into another,
and each notice that stands in a source file.

The lexicons have their sources and licences in
[media/lexicons/NOTICE.md](media/lexicons/NOTICE.md). The rude-word filter uses the lists of \`cuss\` and of
\`naughty-words\` (the List of Dirty, Naughty, Obscene, and Otherwise Bad Words, © 2012–2020 Shutterstock, Inc.), with
accents folded, phrases joined and more words added. The outlines that a grid can take are traced from Noto Emoji and
Source Sans 3. The panel's icons are VS Code's own, \`@vscode/codicons\`, © Microsoft Corporation, two of them turned.
`;

const COMMENT = /\/\*[^]*?\*\/|(?:^[ \t]*\/\/.*\n)+/gm;
const COPYRIGHT = /copyright\s+(\(c\)|©|\d{4})/i;
const CREDIT = /^.*(based on code from|ported from|based on https?:).*$/gim;

/** The source files of which something is left in a bundle, by esbuild's account of it. */
export function bundledFiles({ metafile }) {
  const code = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? path : []));
  // An icon's bytes count as those of the stylesheet that holds it.
  return [...code, ...Object.keys(metafile.inputs).filter((path) => path.endsWith('.svg'))];
}

/** The same for a result of Rolldown. */
export function chunkedFiles({ output }) {
  return output
    .flatMap(({ modules = {} }) => Object.entries(modules))
    .flatMap(([path, { renderedLength }]) => (renderedLength > 0 ? relative('.', path).replaceAll(sep, '/') : []));
}

export function thirdPartyNotices(bundled) {
  const files = bundled.filter((path) => path.includes('node_modules/') && existsSync(path));
  const packages = new Map(
    FONT_FILES.flatMap(({ source }) => fontPackage(source)).map((folder) => [folder, new Set()]),
  );
  for (const { path, text } of [...new Set(files)].sort().flatMap(sourcesOf)) {
    const folder = packageOf(path);
    packages.set(folder, new Set([...(packages.get(folder) ?? []), ...noticesIn(text)]));
  }
  const sections = [...packages].map(([folder, notices]) => section(folder, [...notices])).sort();
  // That licence asks for a copy of itself, where its notice only gives an address.
  if (sections.some((text) => text.includes('Licensed under the Apache License')))
    sections.push(`## Apache License 2.0\n\n${quoted(readFileSync('scripts/Apache-2.0.txt', 'utf8'))}`);
  return [INTRODUCTION, ...sections].join('\n');
}

/** Expo's package of Andika has no licence file. The same typeface's terms come with its web fonts. */
function fontPackage(path) {
  const folder = packageOf(path);
  return folder.endsWith('@expo-google-fonts/andika') ? [] : folder;
}

/** A file, and what its source map says it was built from. */
function sourcesOf(path) {
  const map = existsSync(`${path}.map`) ? JSON.parse(readFileSync(`${path}.map`, 'utf8')) : { sources: [] };
  const originals = map.sources.map((source, index) => ({
    path: join(dirname(path), map.sourceRoot ?? '', source),
    text: map.sourcesContent?.[index] ?? '',
  }));
  return [{ path, text: readFileSync(path, 'utf8') }, ...originals];
}

/** The nearest folder that is a package: one in node_modules, or one inside that with a licence of its own. */
function packageOf(path) {
  const folder = dirname(path);
  if (folder === path) throw new Error('A bundled file belongs to no package.');
  const isInstalled = /node_modules[\\/](@[^\\/]+[\\/])?[^@\\/][^\\/]*$/.test(folder);
  if (isInstalled && !existsSync(join(folder, 'package.json')))
    throw new Error(`${folder} is built into a dependency, but its terms are not there. Find them before bundling it.`);
  return isInstalled || (existsSync(join(folder, 'package.json')) && licenceFiles(folder).length > 0)
    ? folder
    : packageOf(folder);
}

/** The comments that claim a copyright, and the lines that give credit. */
function noticesIn(source) {
  return (source.replaceAll('\r', '').match(COMMENT) ?? []).flatMap((comment) => {
    const text = comment
      .replace(/\*\/$/, '')
      .replace(/^[ \t]*(\/\*+!?|\/\/|\*)?[ \t]*/gm, '')
      .trim();
    return COPYRIGHT.test(text)
      ? text.replace(/(?<=limitations under the License\.)[^]*/, '')
      : (text.match(CREDIT) ?? []);
  });
}

function section(folder, notices) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = licenceFiles(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const licence = texts.join('\n') || licenceElsewhere(folder, license, author?.name ?? author);
  const words = (text) => text.replace(/\W+/g, ' ').trim();
  const more = notices.filter((notice) => !words(licence).includes(words(notice)));
  const inSource = more.length > 0 ? `\nIn its source files:\n\n${quoted(more.join('\n\n'))}` : '';
  return `## ${[name, version].join(' ').trim()}\n\n${quoted(licence)}${inSource}`;
}

function licenceFiles(folder) {
  return readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copyrightnotice)/i.test(file))
    .sort();
}

/** Some packages have no licence file. Their notice is in the readme, or they only name the MIT licence. */
function licenceElsewhere(folder, license, author) {
  const readme = readFileSync(`${folder}/${readdirSync(folder).find((file) => /^readme/i.test(file))}`, 'utf8');
  const inReadme = /^Copyright[^]*?Permission is hereby granted[^]*?DEALINGS\s+IN\s+THE\s+SOFTWARE\./m.exec(
    readme,
  )?.[0];
  if (inReadme) return inReadme;
  if (license !== 'MIT' || !author)
    throw new Error(`${folder} has no licence text. Find its terms before bundling it.`);
  return readFileSync('LICENSE', 'utf8').replace(/^Copyright.*$/m, `Copyright (c) ${author}`);
}

function quoted(text) {
  return `\`\`\`text\n${text.replaceAll('\r', '').trim()}\n\`\`\`\n`;
}
