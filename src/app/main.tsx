import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './App';
import { loadConfig } from './config';
import { initialChoices } from './language/choices';
import { LanguageProvider } from './language/LanguageProvider';
import { SessionProvider } from './session/session';

const languages = initialChoices();

void loadConfig().then(({ verdict }) => {
  createRoot(document.getElementById('root') as HTMLElement).render(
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
});
