schema: schema.graphql
config:
  enumsAsTypes: true
  immutableTypes: true
  useTypeImports: true
  strictScalars: true
  scalars:
    ID: string
    DateTime: string
generates:
  src/api/generated.ts:
    plugins: [typescript, typescript-resolvers]
    config:
      disableDescriptions: true
      contextType: ./context.js#Context
      mappers:
        Bowler: ./views.js#BowlerView
        Change: ../game/game.js#Change as GameChange
        Frame: ./views.js#FrameView
        Lane: ./views.js#LaneView
        Scoreboard: ./views.js#Board
        Series: ./views.js#SeriesView
        Sheet: ./views.js#SheetView
  src/web/client/generated.ts:
    documents: src/web/client/operations.graphql
    plugins: [typescript-operations, typed-document-node]
    config:
      # As text, so that no page has to load graphql itself.
      documentMode: string
      skipTypename: true
