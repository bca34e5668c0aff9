import 'cypress-axe';
