import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import doiuse from 'doiuse';
import { ESLint } from 'eslint';
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
import postcss from 'postcss';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { browserTest, PHONE, visit } from '../support/browser.js';
import { serve } from '../support/server.js';

const OLDEST = { chrome: 79, safari: 14, safari_ios: 14 };
const BROWSERS = ['chrome 79', 'safari 14', 'ios_saf 14'];

const PAGES = readdirSync('dist/web').filter((name) => /(?<!^graphiql)\.html$/.test(name));

const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Whether MDN knows the feature, and one of the oldest browsers lacks it. */
const isTooNew = (feature) =>
  feature?.__compat &&
  Object.entries(OLDEST).some(
    ([browser, oldest]) =>
      ![feature.__compat.support[browser]]
        .flat()
        .some(
          ({ version_added: added, flags, prefix, alternative_name: alias }) =>
            !flags && !prefix && !alias && parseFloat(String(added).replace('≤', '')) <= oldest,
        ),
  );

/** What some pages load, libraries included. Unless they are named, it is every page but GraphiQL. */
function built(extension, pages = PAGES) {
  const html = pages.map((page) => readFileSync(`dist/web/${page}`, 'utf8')).join();
  const paths = html.match(new RegExp(`assets/[\\w.-]+\\.${extension}`, 'g'));
  return paths.map((path) => readFileSync(`dist/web/${path}`, 'utf8'));
}

test('a display downloads less than 100.5 kB of scripts and styles', () => {
  const files = ['js', 'css'].flatMap((extension) => built(extension, ['display.html']));
  expect(Buffer.byteLength(files.join(''))).toBeLessThan(100_500);
});

describe('Chromium 79 and Safari 14 have', () => {
  test('all the syntax, built-ins and globals in the built scripts', async () => {
    const eslint = new ESLint({
      overrideConfigFile: true,
      overrideConfig: [
        esX.configs['flat/restrict-to-es2019'],
        compat.configs['flat/recommended'],
        {
          // With no types to go by, a method is judged by its name.
          settings: {
            browsers: BROWSERS,
            polyfills: ['navigator.wakeLock'],
            'es-x': { aggressive: true },
          },
          rules: {
            // Later than ES2019, but both have them.
            'es-x/no-dynamic-import': 'off',
            'es-x/no-global-this': 'off',
            'es-x/no-import-meta': 'off',
            'es-x/no-promise-all-settled': 'off',
            'es-x/no-string-prototype-matchall': 'off',
            // Arrays have methods of the same names as iterators' new ones.
            ...Object.fromEntries(
              Object.keys(esX.rules)
                .filter((rule) => rule.startsWith('no-iterator-prototype-'))
                .map((rule) => [`es-x/${rule}`, 'off']),
            ),
            // A change has a field `at`, so only a call counts.
            'es-x/no-array-prototype-at': 'off',
            'es-x/no-string-prototype-at': 'off',
            'no-restricted-syntax': ['error', 'CallExpression[callee.property.name="at"]'],
            // ES2018, but not in Safari before 16.4.
            'es-x/no-regexp-lookbehind-assertions': 'error',
          },
        },
      ],
    });
    const found = [];
    expect(PAGES).toHaveLength(11);
    for (const script of built('js')) {
      const [{ messages }] = await eslint.lintText(script);
      for (const { message, line, column } of messages) {
        found.push(`${message} ${script.split('\n')[line - 1].substr(column - 1, 60)}`);
      }
    }
    expect(found).toEqual([]);
  });

  // Only types can tell that `signal.reason` is an AbortSignal's, so this reads the source.
  test('every method, property and element that the pages use', () => {
    const usedOnlyIfThere = ['Navigator.wakeLock', 'WakeLock.request'];
    const { config } = ts.readConfigFile('src/web/tsconfig.json', ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(
      config,
      ts.sys,
      resolve('src/web'),
    );
    const program = ts.createProgram(
      fileNames.filter((name) => !name.includes('/src/web/graphiql/')),
      options,
    );
    const checker = program.getTypeChecker();

    function featuresOf(node) {
      if (ts.isJsxOpeningLikeElement(node)) {
        const tag = node.tagName.getText();
        return [[`<${tag}>`, mdn.html.elements[tag]]];
      }
      if (!ts.isPropertyAccessExpression(node)) return [];
      const member = node.name.text;
      const type = checker.getTypeAtLocation(node.expression).getNonNullableType();
      const declared = checker.getSymbolAtLocation(node)?.declarations?.[0];
      if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return [];
      // MDN lists a member under the interface that declares it, or the one that mixes it in.
      const owners = [declared.parent.name?.text, type.symbol?.name, node.expression.getText()];
      return owners.filter(Boolean).map((name) => {
        const owner = name.replace(/^Readonly|Constructor$/, '');
        const members = mdn.api[owner] ?? mdn.javascript.builtins[owner];
        return [`${owner}.${member}`, members?.[member] ?? members?.[`${member}_static`]];
      });
    }

    const found = new Set();
    function walk(node) {
      for (const [name, feature] of featuresOf(node)) {
        if (isTooNew(feature) && !usedOnlyIfThere.includes(name)) {
          found.add(`${name} in ${relative('.', node.getSourceFile().fileName)}`);
        }
      }
      ts.forEachChild(node, walk);
    }
    for (const name of program.getRootFileNames()) walk(program.getSourceFile(name));
    expect([...found]).toEqual([]);
  });

  test('every selector, unit and property in the built styles', async () => {
    // A page does as well without these.
    const niceties = [
      'accent-color',
      'color-scheme',
      'css-overscroll-behavior',
      'css-paged-media',
      'css-touch-action',
      'css3-cursors',
      'cursor',
      'overscroll-behavior',
      'text-underline-offset',
      'user-select',
    ];
    const found = [];
    const report = (name, node) =>
      niceties.includes(name) || found.push(`${name} in ${node.selector ?? node.parent.selector}`);
    const onFeatureUsage = ({ feature, featureData, usage }) =>
      featureData.missing && report(feature, usage);
    const { root } = await postcss(doiuse({ browsers: BROWSERS, onFeatureUsage })).process(
      built('css').join(''),
      { from: undefined },
    );
    // Lowering a nested rule can bring this in, and doiuse lets it pass.
    root.walkRules(/:is\(/, (rule) => report(':is()', rule));
    root.walkDecls((declaration) => {
      const property = mdn.css.properties[declaration.prop];
      if (isTooNew(property) || isTooNew(property?.[declaration.value])) {
        report(declaration.prop, declaration);
      }
    });
    expect(found).toEqual([]);
  });

  // One rule may make the flex box and another give it the gap, so this asks the pages themselves.
  browserTest('no gap in a flex box, and no page leans on one', async () => {
    const api = await serve();
    const { gameId } = await api.bowl(await api.start({ lane: 1 }), 'X7');
    const page = await visit(api.url);
    const found = new Set();
    for (const path of ['/', '/lane/1', '/lane/1/console', `/game/${gameId}`]) {
      await page.goto(api.url + path);
      await page.locator('bdi').first().waitFor();
      for (const size of [PHONE, { width: 1280, height: 720 }]) {
        await page.setViewportSize(size);
        const gapped = await page.evaluate(() =>
          [...document.querySelectorAll('*')]
            .filter((element) => {
              const { display, gap } = getComputedStyle(element);
              return display.endsWith('flex') && /[1-9]/.test(gap);
            })
            .map(({ localName, className }) => `${localName}.${className}`),
        );
        for (const name of gapped) found.add(`${name} on ${path}`);
      }
    }
    expect([...found]).toEqual([]);
  });
});
