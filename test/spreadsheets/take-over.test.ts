import { describe, expect, test } from 'vitest';
import { readCarriedMembers } from '../../src/spreadsheets/carried-members.js';
import { readCarriedStandings } from '../../src/spreadsheets/carried-standings.js';

const TEAMS = ['Pin Pals', 'Lucky 7', 'Total Chaos'].map((name, at) => ({ number: at + 1, name }));
const lines = (...rows) => rows.join('\n');
const tabs = (...rows) => lines(...rows).replaceAll('|', '\t');

describe('standings', () => {
  const read = (text, handicap = { negative: false }) =>
    readCarriedStandings(text, { teams: TEAMS, rules: { handicap } });
  const HEADER = 'Team,Won,Lost,Scratch Pins,Pins + HDCP';
  const STANDINGS = [
    { team: 2, name: 'Lucky 7', won: 12.5, lost: 7.5, pins: 9500, pinsWithHandicap: 11020 },
    { team: 1, name: 'Pin Pals', won: 8, lost: 12, pins: 9100, pinsWithHandicap: 10900 },
  ];

  test.each(
    Object.entries({
      commas: lines(HEADER, 'Lucky 7,12.5,7.5,9500,11020', 'Pin Pals,8,12,9100,10900'),
      'capitals, halves and thousands': tabs(
        'TEAM NAME|Points Won|Points Lost|Scratch Pins|Pins (with handicap)',
        'LUCKY 7|12½|7 1/2|9,500|11,020',
        'pin  pals|8.0|12|9 100|10,900.00',
      ),
      'semicolons and decimal commas': lines(
        'Team;W;L;Scratch;HDCP Pins',
        'Lucky 7;12,5;7,50;9.500;11.020',
        'Pin Pals;8;12;9’100;10900,0',
      ),
      bars: lines(
        '| Team | Won | Lost | Scratch | Total Pins |',
        '|---|---|---|---|---|',
        '| Lucky 7 | 12 ½ | 7½ | 9500 | 11020 |',
        '| Pin Pals | 8 | 12 | 9100 | 10900 |',
      ),
      'a title, divisions, a repeated header, a bye and totals': tabs(
        'Tuesday Mixed|Week 5',
        '',
        'Place|Team|Won|% Won|Lost|Avg|HDCP|Pins + HDCP|Total Pins|High Game',
        'East|||||||||',
        '1|Lucky 7|12.5|62.5|7.5|633|101|11020|9500|720',
        '|||',
        'Place|Team|Won|% Won|Lost|Avg|HDCP|Pins + HDCP|Total Pins|High Game',
        '2|Pin Pals|8|40|12|606|120|10900|9100|700',
        '3|BYE|0|0|20|0|0|0|0|0',
        '|Totals|20.5||19.5|||21920|18600|',
        'Total||20.5||19.5|||21920|18600|',
      ),
      'a second table in another order': lines(
        HEADER,
        'Lucky 7,12.5,7.5,9500,11020',
        'Lost,Won,Team,Pins + HDCP,Scratch Pins',
        '12,8,Pin Pals,10900,9100',
      ),
      'numbers for teams': lines(HEADER, '2,12.5,7.5,9500,11020', 'Team 1,8,12,9100,10900'),
      'another program’s numbers before the names': lines(
        HEADER,
        '1 - Lucky 7,12.5,7.5,9500,11020',
        '2. Pin Pals,8,12,9100,10900',
      ),
      'headings on two rows': tabs(
        '||Points|Points|Games|Pins +|Scratch',
        'Place|Team|Won|Lost|Won|HDCP|Pins',
        '1|Lucky 7|12.5|7.5|9|11020|9500',
        '2|Pin Pals|8|12|6|10900|9100',
      ),
      'only spaces, as from a PDF': lines(
        'Tuesday, 5 January',
        'Team Points Won Points Lost % Won Scratch Pins Pins + HDCP High Game',
        'Lucky 7 12 ½ 7 1/2 62.5 % 9,500 11,020 720',
        'Pin Pals   8  12  40% 9,100 10,900 700',
        'Page 1',
      ),
      'the layout of BLS, from a PDF': lines(
        '01/05/2027 Week 5 of 30 Tuesday Mixed Page 1',
        'Points Points Team Pins + Scratch High High',
        'Place # Team Name Won Lost Avg HDCP HDCP Pins Game Sers',
        'East',
        '1 2 Lucky 7 12½ 7½ 633 101 11020 9500 720 2010',
        '2 1 Pin Pals 8 12 606 120 10900 9100 700 1950',
      ),
    }),
  )('are read with %s', async (_, text) => {
    expect(await read(text)).toMatchObject({ standings: STANDINGS, missing: ['Total Chaos'] });
  });

  test('a team whose name is like a total’s is a team, and a dash is none', async () => {
    const { standings } = await read(lines(HEADER, 'Total Chaos,½,-,900,1000'));
    expect(standings).toMatchObject([{ team: 3, won: 0.5, lost: 0 }]);
  });

  test('in a scratch league, the pins are the pins with handicap too', async () => {
    const { standings } = await read('Team,Won,Lost,Total Pins\n1,3,1,900', null);
    expect(standings).toMatchObject([{ pins: 900, pinsWithHandicap: 900 }]);
  });

  test('where bowlers give pins away, a team may have fewer with handicap', async () => {
    const { standings } = await read(lines(HEADER, '1,3,1,900,880'), { negative: true });
    expect(standings).toMatchObject([{ pins: 900, pinsWithHandicap: 880 }]);
  });

  test.each([
    [
      'Team,Won,Lost,Scratch,Total Pins\n1,3,1,900,990',
      '“Total Pins” is read as pins with handicap.',
    ],
    ['Team,Won,Lost,Pins,Pins+HDCP\n1,3,1,900,990', '“Pins” is read as scratch pins.'],
    ['Team,Won,Lost,Scratch\n1,3,1,900', 'No column is headed Pins + HDCP, so none are carried.'],
    [
      'Team,Won,Lost,Pins+HDCP\n1,3,1,900',
      'No column is headed Scratch Pins, so none are carried.',
    ],
    [
      'Team,Won,Lost\n1,3,1',
      'No column is headed Scratch Pins or Pins + HDCP, so no pins are carried.',
    ],
    [
      'Team,Points,Scratch,Pins+HDCP\n1,3,900,990',
      'No column is headed Lost, so no lost points are carried.',
    ],
    [
      `Place,#,${HEADER}\n1,2,Sevens,3,1,900,990`,
      '“Sevens” is taken for Lucky 7, which is team 2 here.',
    ],
  ])('the choice that is made in %j is stated', async (text, note) => {
    expect((await read(text)).notes).toEqual([note]);
  });

  test('what is left out is listed once', async () => {
    const text = lines('Week 5', 'Team,Won,Avg', '1,3,600', 'Team,Won,Avg', 'Total,3,600');
    expect((await read(text)).leftOut).toEqual([
      'row 1 (“Week 5”)',
      'the column “Avg”',
      'row 5 (“Total 3 600”)',
    ]);
  });

  test.each([
    ['Pin Pals,3,1', 'No row names the columns.'],
    ['Won,Lost\n3,1', 'Row 1: no column is headed Team.'],
    ['Team,Lost\n1,1', 'Row 1: no column is headed Won'],
    ['Team,Won,Points\n1,3,6', 'Row 1: “Won” and “Points” could head the same thing.'],
    ['Team,Won,Total Pins\n1,3,900', 'Row 1: “Total Pins” could be with handicap or without.'],
    ['Team,Won,Scratch,HDCP Pins\n1,3,900,90', 'Row 2: 90 under “HDCP Pins” is less than the 900'],
    ['Team,Won\nSevens,3', 'Row 2: the league has no team “Sevens”.'],
    ['#,Team,Won\n1,Sevens,3', 'Row 2: the league has no team “Sevens”.'],
    ['Team,Won\n4,3', 'Row 2: the league has no team “4”.'],
    ['Team,Won\n1,3\n\nPin Pals,4', 'Row 4: Pin Pals is in row 2 too.'],
    ['Team;Won\n1;1.250', 'Row 2: “1.250” under “Won” could be thousands or a fraction.'],
    ['Team,Won\n1,3-1', 'Row 2: “3-1” under “Won” isn’t a number of points.'],
    ['Team,Won,Lost\n1,3,', 'Row 2: there is nothing under “Lost”.'],
    ['Team,Won,Scratch\n1,3,9.5', 'Row 2: “9.5” under “Scratch” isn’t a whole number.'],
    ['Team,Won,Lost\n1,12,5,7,5', 'Row 2: “7” is past the last column'],
    ['Team Won Lost Avg\nLucky 7 12 600', 'Row 2: its figures (Lucky 7 | 12 | 600) don’t line up'],
    [
      'Team Won Lost\nPin Pals 12 8 600',
      'Row 2: its figures (Pin Pals | 12 | 8 | 600) don’t line up',
    ],
  ])('the row and cause are named in %j', async (text, fault) => {
    await expect(read(text)).rejects.toThrow(fault);
  });
});

describe('members’ games and pins', () => {
  const MEMBERS = [
    { name: 'Ann Lee', team: 1 },
    { name: 'Zoë O’Neil', team: 2 },
    { name: 'Bo Diaz', team: 2 },
    { name: 'Old Sub', team: null },
  ];
  const read = (text, members = MEMBERS) => readCarriedMembers(text, members, TEAMS);

  test.each(
    Object.entries({
      commas: lines('Name,Games,Pins', 'Ann Lee,15,2479', 'Zoë O’Neil,12,1800', 'Sue Roy,3,328'),
      'last names first, capitals and thousands': tabs(
        'Bowler|Total Pins|Gms',
        'LEE, ANN|2,479|15',
        "O'Neil,Zoe|1.800|12.0",
        'Roy, Sue|328|3',
      ),
      'names in two columns, and two kinds of pins': lines(
        'Last;First;Total Pins;Scratch Pins;Games Bowled',
        'Lee;Ann;3000;2479;15',
        'O’Neil;Zoë;2500;1800;12',
        'Roy;Sue;600;328;3',
      ),
      'teams’ headings, totals, vacancies and those who never bowled': tabs(
        'Averages',
        'Name|Avg|HDCP|Pins|Gms|High Game',
        'Pin Pals|||||',
        'Ann Lee|165|40|2479|15|213',
        'Vacant|120|90|1800|15|120',
        'Team Totals|285|130|4279|30|',
        'Name|Avg|HDCP|Pins|Gms|High Game',
        '2 - Lucky 7|150|63|1800|12|',
        'Zoë O’Neil|150|63|1800|12|190',
        'Bo Diaz|||||',
        '|||1800|12|',
        'Substitutes',
        'Sue Roy|109|90|328|3|123',
        'Never Came|0|0|0|0|0',
      ),
      'the layout of BLS, from a PDF': lines(
        'High High HDCP',
        'Name Avg HDCP Pins Gms Game Sers -1- -2- -3- Total Total',
        '1 - Pin Pals Lane 5',
        'Ann Lee 165 40 2479 15 213 542 149 144 121 414 534',
        '2 - Lucky 7',
        "Zoe O'Neil 150 63 1,800 12 190 500 0 0",
        'Temporary Substitutes',
        'Name Avg HDCP Pins Gms Game Sers -1- -2- -3- Total Total',
        'Roy, Sue 109 90 328 3 123 328 0 0',
        'Never Came bk150 63 0 0 0 0',
      ),
    }),
  )('are read with %s', async (_, text) => {
    expect(await read(text)).toMatchObject({
      members: [
        { name: 'Ann Lee', isNew: false, games: 15, pins: 2479 },
        { name: 'Zoë O’Neil', isNew: false, games: 12, pins: 1800 },
        { name: 'Sue Roy', isNew: true, games: 3, pins: 328 },
      ],
      missing: ['Bo Diaz'],
      notes: [],
    });
  });

  test('a name is found whichever way round the league has it, and Jr. is no first name', async () => {
    const { members } = await read('Name;Games;Pins\nAnn Lee;3;400\nAl Roy, Jr.;3;400', [
      { name: 'Lee, Ann', team: 1 },
    ]);
    expect(members.map(({ name }) => name)).toEqual(['Lee, Ann', 'Al Roy, Jr.']);
  });

  test('a name that is like two members’ is taken for neither', async () => {
    const two = ['Zoë', 'Zoé'].map((name) => ({ name, team: 1 }));
    expect(await read('Name,Games,Pins\nZoe,3,400\nzoé,3,400', two)).toMatchObject({
      members: [
        { name: 'Zoe', isNew: true },
        { name: 'Zoé', isNew: false },
      ],
      missing: ['Zoë'],
    });
  });

  test('pins that don’t give the sheet’s own average are doubted', async () => {
    expect((await read('Name,Avg,Games,Total Pins\nAnn Lee,150,3,630')).notes).toEqual([
      expect.stringContaining('don’t give the average beside them: Ann Lee (row 2).'),
    ]);
  });

  test.each([
    ['Name,Avg,Pins\nAnn Lee,150,450', 'Row 1: no column is headed Games'],
    ['Name,Games,Pins + HDCP\nAnn Lee,3,630', 'Row 1: no column is headed Pins'],
    ['Games,Pins\n3,450', 'Row 1: no column is headed Bowler or Name.'],
    ['Name,Games,Pins\nAnn Lee,450,3', 'Row 2: no one bowls 3 pins in 450 games.'],
    ['Name,Games,Pins\nAnn Lee,3,901', 'Row 2: no one bowls 901 pins in 3 games.'],
    ['Name,Games,Pins\nAnn Lee,,450', 'Row 2: there is nothing under “Games”.'],
    ['Name,Games,Pins\nAnn Lee,15,2,479', 'Row 2: “479” is past the last column'],
    ['Name,Games,Pins\nLee, Ann,3,450', 'Row 2: “450” is past the last column'],
    ['Name;Games;Pins\nAnn Lee;3;450\nLee, Ann;3;400', 'Row 3: Ann Lee is in row 2 too.'],
    [`Name,Games,Pins\n${'l'.repeat(41)},3,450`, /^Row 2: .* is too long/],
    ['Name HDCP Pins Gms High Game\nAnn Lee 2479 200 15', 'Row 2: its figures'],
    ['Name Games Pins\nAnn Lee 3 150 450', 'Row 2: its figures'],
    ['Name Games Pins\nAnn Lee 450', 'Row 2: its figures'],
    ['First Last Games Pins\nAnn Lee 3 450', 'Row 1: with only spaces between the cells'],
  ])('the row and cause are named in %j', async (text, fault) => {
    await expect(read(text)).rejects.toThrow(fault);
  });
});
