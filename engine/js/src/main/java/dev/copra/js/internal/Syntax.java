package dev.copra.js.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.ast.AbstractObjectProperty;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.BreakStatement;
import org.mozilla.javascript.ast.ContinueStatement;
import org.mozilla.javascript.ast.ExpressionStatement;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Loop;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.ObjectLiteral;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.Scope;
import org.mozilla.javascript.ast.StringLiteral;
import org.mozilla.javascript.ast.SwitchCase;
import org.mozilla.javascript.ast.UpdateExpression;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/** Questions about Rhino's syntax tree. */
final class Syntax {
    private Syntax() {}

    /** Returns whether a name means a variable, rather than a property or a label. */
    static boolean isVariable(Name name) {
        AstNode parent = name.getParent();
        if (parent instanceof PropertyGet get) {
            return name.equals(get.getTarget());
        }
        return parent instanceof ObjectProperty property ? name.equals(property.getValue()) : !isLabelOf(parent);
    }

    /** Returns the variables that a declaration's target, a name or a pattern, brings in. */
    static List<Name> declaredBy(AstNode target) {
        List<Name> names = new ArrayList<>();
        if (target instanceof Name name) {
            names.add(name);
        } else if (target instanceof Assignment withDefault) {
            names.addAll(declaredBy(withDefault.getLeft()));
        } else if (target instanceof ArrayLiteral array) {
            array.getElements().forEach(element -> names.addAll(declaredBy(element)));
        } else if (target instanceof ObjectLiteral object) {
            for (AbstractObjectProperty element : object.getElements()) {
                if (element instanceof ObjectProperty property) {
                    names.addAll(declaredBy(property.getValue()));
                }
            }
        }
        return names;
    }

    /** Returns the expression that a pattern takes apart, where that is written beside it. */
    static @Nullable AstNode assignedTo(AstNode pattern) {
        AstNode parent = pattern.getParent();
        if (parent instanceof VariableInitializer variable) {
            return variable.getInitializer();
        }
        return parent instanceof Assignment assignment && assignment.getParent() instanceof ExpressionStatement
                ? assignment.getRight()
                : null;
    }

    static boolean isWritten(AstNode target) {
        AstNode parent = target.getParent();
        if (parent instanceof ArrayLiteral || parent instanceof ObjectLiteral || parent instanceof ObjectProperty) {
            return isWritten(parent);
        }
        return parent instanceof UpdateExpression
                || (parent instanceof Assignment assignment && target.equals(assignment.getLeft()))
                || (parent instanceof ForInLoop loop && target.equals(loop.getIterator()));
    }

    /** Returns whether a node is in a loop of its own function. */
    static boolean isInLoop(AstNode node) {
        AstNode each = node;
        while (each != null && !(each instanceof Loop) && !(each instanceof FunctionNode)) {
            each = each.getParent();
        }
        return each instanceof Loop;
    }

    static List<AstNode> defaultsOf(FunctionNode function) {
        List<AstNode> values = new ArrayList<>();
        for (Object each : function.getDefaultParams() == null ? List.of() : function.getDefaultParams()) {
            if (each instanceof AstNode value) {
                values.add(value);
            }
        }
        return values;
    }

    /** Returns whether a function or file around a node begins with "use strict". */
    static boolean isStrict(AstNode node) {
        for (AstNode each = node.getParent(); each != null; each = each.getParent()) {
            if (each.getFirstChild() instanceof ExpressionStatement first
                    && first.getExpression() instanceof StringLiteral text
                    && text.getValue().equals("use strict")) {
                return true;
            }
        }
        return false;
    }

    static boolean isStatementInBlock(FunctionNode function) {
        AstNode parent = function.getParent();
        return function.getFunctionType() != FunctionNode.FUNCTION_EXPRESSION
                && parent != null
                && !(parent instanceof AstRoot)
                && !(parent.getParent() instanceof FunctionNode);
    }

    /** Returns the block to which the standard confines a declaration. */
    static AstNode blockOf(VariableDeclaration declaration) {
        AstNode parent = declaration.getParent();
        return parent instanceof SwitchCase ? parent.getParent() : parent;
    }

    /** Returns the scope in which Rhino finds a name, or null for an undeclared global. */
    static @Nullable Scope scopeOf(Name name) {
        for (AstNode each = name.getParent(); each != null; each = each.getParent()) {
            if (each instanceof Scope scope && scope.getSymbol(name.getIdentifier()) != null) {
                return scope;
            }
        }
        return null;
    }

    static boolean contains(AstNode ancestor, AstNode node) {
        AstNode each = node;
        while (each != null && !each.equals(ancestor)) {
            each = each.getParent();
        }
        return each != null;
    }

    /** Returns a number that rises through the source. */
    static long startOf(AstNode node) {
        return ((long) node.getLineno() << 32) + node.getColumn();
    }

    private static boolean isLabelOf(AstNode parent) {
        return parent instanceof BreakStatement || parent instanceof ContinueStatement;
    }
}
