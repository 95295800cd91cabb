export const sheetsView = screenView(sheetsScreen, IconTableImport, async () => (await import('./SheetsScreen.tsx')).SheetsScreen);
