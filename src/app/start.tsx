import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './App';
import { loadConfig } from './config';
import { initialChoices } from './language/choices';
import { LanguageProvider } from './language/LanguageProvider';
import { preloadTable } from './routes/table/preloadTable';
import { SessionProvider } from './session/session';
import { takeKeptValues } from './storage';
import { followUpgrades } from './upgrade/followUpgrades';

/** Reads `/config.json`, then draws the app in an element. */
export async function startApp(element: Element): Promise<void> {
  takeKeptValues();
  followUpgrades();
  const languages = initialChoices();
  const settings = loadConfig();
  preloadTable(languages.person, settings);
  const { verdict } = await settings;
  createRoot(element).render(
    <StrictMode>
      <BrowserRouter>
        <SessionProvider>
          <LanguageProvider initial={languages}>
            <App configVerdict={verdict} />
          </LanguageProvider>
        </SessionProvider>
      </BrowserRouter>
    </StrictMode>,
  );
}
