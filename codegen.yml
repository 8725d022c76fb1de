schema: schema.graphql
config:
  enumsAsTypes: true
  immutableTypes: true
  useTypeImports: true
  strictScalars: true
  scalars:
    ID: string
    Date: string
    DateTime: string
    JSON: unknown
generates:
  src/api/generated.ts:
    plugins: [typescript, typescript-resolvers]
    config:
      disableDescriptions: true
      # Watchers share what is below a root field, so there a resolver has no context and can't wait.
      contextType: undefined
      resolverTypeWrapperSignature: T
      customResolverFn: '(parent: TParent, args: TArgs, context: TContext) => TResult'
      mappers:
        Bowler: ../game/views.js#BowlerView
        Change: ../game/game.js#Change as GameChange
        Event: ../log/logged.js#Logged
        Frame: ../game/views.js#FrameView
        HandicapRule: ../rules/handicap.js#HandicapRule as StoredHandicapRule
        Lane: ./game/views.js#LaneView
        League: ../league/season.js#Season
        Match: ../league/recap.js#Recap
        Line: ../league/recap.js#Line as RecapLine
        Side: ../league/recap.js#Side as MatchSide
        Member: ../league/members.js#MemberFigures
        LeagueTeam: ../league/league.js#Team as TeamInLeague
        Pairing: ./league/league.js#PairingView
        Points: ../league/events.js#Points as PointsWorth
        GivenLine: ../league/events.js#NamedLine
        Week: ./league/league.js#WeekView
        WeekResults: ../league/results.js#WeekResults as LeagueWeek
        Profile: ../profile/profile.js#Profile as BowlersProfile
        Scoreboard: ../game/views.js#Board
        Series: ./game/views.js#SeriesView
        Sheet: ../game/views.js#SheetView
        Team: ../game/views.js#TeamView
  src/web/client/generated.ts:
    documents: src/web/*/*.graphql
    plugins: [typescript-operations, typed-document-node]
    config:
      # As text, so that no page has to load graphql itself.
      documentMode: string
      skipTypename: true
