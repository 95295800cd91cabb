packages: [app, core, domains/*, stories, tests]

onlyBuiltDependencies: [esbuild]

catalog:
  '@ag-grid-community/locale': 36.2.0
  '@brazilian-utils/brazilian-utils': ^2.4.0
  '@electric-sql/pglite': 0.6.4
  '@fastify/compress': ^9.2.1
  '@fastify/helmet': ^13.2.0
  '@fastify/static': ^11.0.0
  '@fontsource-variable/inter': ^5.3.2
  '@inquirer/password': ^4.0.0
  '@mantine/core': ~9.9.1
  '@mantine/dates': ~9.9.1
  '@mantine/hooks': ~9.9.1
  '@mantine/notifications': ~9.9.1
  '@node-rs/argon2': ^2.2.0
  '@tabler/icons-react': ^3.57.0
  '@tanstack/react-query': ^5.108.0
  '@types/cli-progress': ^3.11.0
  '@types/nodemailer': ^8.0.2
  '@types/pg': ^8.15.0
  '@xstate/react': ~6.1.0
  ag-grid-community: 36.2.0
  ag-grid-react: 36.2.0
  cli-progress: ^3.12.0
  commander: ^14.0.0
  dayjs: ^1.11.23
  env-paths: ^4.0.0
  fast-xml-parser: ^5.12.1
  fastify: ~5.12.0
  fflate: ~0.8.0
  jotai: ~2.20.0
  jsbarcode: ^3.12.1
  ky: ~1.14.0
  kysely: ~0.28.0
  nodemailer: ^10.6.7
  pg: ~8.23.0
  react: ~19.3.0
  react-dom: ~19.3.0
  react-dropzone: ^14.3.0
  react-imask: ^7.6.1
  react-router-dom: ~7.18.0
  smtp-server: ^3.21.7
  victory: ~37.3.0
  xstate: ~5.33.0
  zod: ~4.6.0
