/**
 */
package org.tilewright.model;

import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;

import org.eclipse.emf.ecore.impl.EPackageImpl;

import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;

import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.FrameList;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Points;
import org.tilewright.model.values.Rgba;

import org.tilewright.model.xml.XmlElement;

/**
 * <!-- begin-user-doc -->
 * The <b>Package</b> for the model.
 * It contains accessors for the meta objects to represent
 * <ul>
 *   <li>each class,</li>
 *   <li>each feature of each class,</li>
 *   <li>each enum,</li>
 *   <li>and each data type</li>
 * </ul>
 * <!-- end-user-doc -->
 * @see org.tilewright.model.ModelFactory
 * @model kind="package"
 * @generated
 */
public class ModelPackage extends EPackageImpl {
	/**
	 * The package name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final String eNAME = "model";

	/**
	 * The package namespace URI.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final String eNS_URI = "urn:tilewright:model";

	/**
	 * The package namespace name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final String eNS_PREFIX = "tilewright";

	/**
	 * The singleton instance of the package.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final ModelPackage eINSTANCE = org.tilewright.model.ModelPackage.init();

	/**
	 * The meta object id for the '{@link org.tilewright.model.Document <em>Document</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Document
	 * @see org.tilewright.model.ModelPackage#getDocument()
	 * @generated
	 */
	public static final int DOCUMENT = 0;

	/**
	 * The feature id for the '<em><b>Conflicts</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DOCUMENT__CONFLICTS = 0;

	/**
	 * The number of structural features of the '<em>Document</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DOCUMENT_FEATURE_COUNT = 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Conflict <em>Conflict</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Conflict
	 * @see org.tilewright.model.ModelPackage#getConflict()
	 * @generated
	 */
	public static final int CONFLICT = 1;

	/**
	 * The feature id for the '<em><b>Description</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONFLICT__DESCRIPTION = 0;

	/**
	 * The feature id for the '<em><b>Feature</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONFLICT__FEATURE = 1;

	/**
	 * The feature id for the '<em><b>Item</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONFLICT__ITEM = 2;

	/**
	 * The feature id for the '<em><b>Path</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONFLICT__PATH = 3;

	/**
	 * The feature id for the '<em><b>Theirs</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONFLICT__THEIRS = 4;

	/**
	 * The feature id for the '<em><b>Where</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONFLICT__WHERE = 5;

	/**
	 * The feature id for the '<em><b>Cells</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONFLICT__CELLS = 6;

	/**
	 * The number of structural features of the '<em>Conflict</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONFLICT_FEATURE_COUNT = 7;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Project <em>Project</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Project
	 * @see org.tilewright.model.ModelPackage#getProject()
	 * @generated
	 */
	public static final int PROJECT = 2;

	/**
	 * The feature id for the '<em><b>Conflicts</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__CONFLICTS = DOCUMENT__CONFLICTS;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__NAME = DOCUMENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Start Scene</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__START_SCENE = DOCUMENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Title</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__TITLE = DOCUMENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Icon</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__ICON = DOCUMENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__WIDTH = DOCUMENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__HEIGHT = DOCUMENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Integer Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__INTEGER_SCALE = DOCUMENT_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Fullscreen</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__FULLSCREEN = DOCUMENT_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Images</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__IMAGES = DOCUMENT_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Stamps</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__STAMPS = DOCUMENT_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Prefabs</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__PREFABS = DOCUMENT_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Actions</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__ACTIONS = DOCUMENT_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Ignored Pairs</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__IGNORED_PAIRS = DOCUMENT_FEATURE_COUNT + 12;

	/**
	 * The number of structural features of the '<em>Project</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT_FEATURE_COUNT = DOCUMENT_FEATURE_COUNT + 13;

	/**
	 * The meta object id for the '{@link org.tilewright.model.InputAction <em>Input Action</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.InputAction
	 * @see org.tilewright.model.ModelPackage#getInputAction()
	 * @generated
	 */
	public static final int INPUT_ACTION = 3;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INPUT_ACTION__NAME = 0;

	/**
	 * The feature id for the '<em><b>Buttons</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INPUT_ACTION__BUTTONS = 1;

	/**
	 * The feature id for the '<em><b>Left</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INPUT_ACTION__LEFT = 2;

	/**
	 * The feature id for the '<em><b>Right</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INPUT_ACTION__RIGHT = 3;

	/**
	 * The feature id for the '<em><b>Up</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INPUT_ACTION__UP = 4;

	/**
	 * The feature id for the '<em><b>Down</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INPUT_ACTION__DOWN = 5;

	/**
	 * The number of structural features of the '<em>Input Action</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INPUT_ACTION_FEATURE_COUNT = 6;

	/**
	 * The meta object id for the '{@link org.tilewright.model.IgnoredPair <em>Ignored Pair</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.IgnoredPair
	 * @see org.tilewright.model.ModelPackage#getIgnoredPair()
	 * @generated
	 */
	public static final int IGNORED_PAIR = 4;

	/**
	 * The feature id for the '<em><b>First</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IGNORED_PAIR__FIRST = 0;

	/**
	 * The feature id for the '<em><b>Second</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IGNORED_PAIR__SECOND = 1;

	/**
	 * The number of structural features of the '<em>Ignored Pair</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IGNORED_PAIR_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ClassPrefab <em>Class Prefab</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ClassPrefab
	 * @see org.tilewright.model.ModelPackage#getClassPrefab()
	 * @generated
	 */
	public static final int CLASS_PREFAB = 5;

	/**
	 * The feature id for the '<em><b>Class Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CLASS_PREFAB__CLASS_NAME = 0;

	/**
	 * The feature id for the '<em><b>Scene</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CLASS_PREFAB__SCENE = 1;

	/**
	 * The number of structural features of the '<em>Class Prefab</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CLASS_PREFAB_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Scene <em>Scene</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Scene
	 * @see org.tilewright.model.ModelPackage#getScene()
	 * @generated
	 */
	public static final int SCENE = 6;

	/**
	 * The feature id for the '<em><b>Conflicts</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__CONFLICTS = DOCUMENT__CONFLICTS;

	/**
	 * The feature id for the '<em><b>Pixels Per Unit</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__PIXELS_PER_UNIT = DOCUMENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Background</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__BACKGROUND = DOCUMENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Ambient</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__AMBIENT = DOCUMENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Parallax Origin X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__PARALLAX_ORIGIN_X = DOCUMENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Parallax Origin Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__PARALLAX_ORIGIN_Y = DOCUMENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Repeat Area</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__REPEAT_AREA = DOCUMENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Root</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__ROOT = DOCUMENT_FEATURE_COUNT + 6;

	/**
	 * The number of structural features of the '<em>Scene</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE_FEATURE_COUNT = DOCUMENT_FEATURE_COUNT + 7;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Node <em>Node</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Node
	 * @see org.tilewright.model.ModelPackage#getNode()
	 * @generated
	 */
	public static final int NODE = 7;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__ID = 0;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__NAME = 1;

	/**
	 * The feature id for the '<em><b>X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__X = 2;

	/**
	 * The feature id for the '<em><b>Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__Y = 3;

	/**
	 * The feature id for the '<em><b>Z</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__Z = 4;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__ROTATION = 5;

	/**
	 * The feature id for the '<em><b>Scale X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__SCALE_X = 6;

	/**
	 * The feature id for the '<em><b>Scale Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__SCALE_Y = 7;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__VISIBLE = 8;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__LOCKED = 9;

	/**
	 * The feature id for the '<em><b>Opacity</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__OPACITY = 10;

	/**
	 * The feature id for the '<em><b>Tint</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__TINT = 11;

	/**
	 * The feature id for the '<em><b>Blend</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__BLEND = 12;

	/**
	 * The feature id for the '<em><b>Parallax X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__PARALLAX_X = 13;

	/**
	 * The feature id for the '<em><b>Parallax Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__PARALLAX_Y = 14;

	/**
	 * The feature id for the '<em><b>Scale By Parallax</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__SCALE_BY_PARALLAX = 15;

	/**
	 * The feature id for the '<em><b>Sort By Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__SORT_BY_Y = 16;

	/**
	 * The feature id for the '<em><b>Tags</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__TAGS = 17;

	/**
	 * The feature id for the '<em><b>Material</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__MATERIAL = 18;

	/**
	 * The feature id for the '<em><b>Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__PROPERTIES = 19;

	/**
	 * The feature id for the '<em><b>Components</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__COMPONENTS = 20;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__CHILDREN = 21;

	/**
	 * The number of structural features of the '<em>Node</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_FEATURE_COUNT = 22;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Component <em>Component</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Component
	 * @see org.tilewright.model.ModelPackage#getComponent()
	 * @generated
	 */
	public static final int COMPONENT = 8;

	/**
	 * The number of structural features of the '<em>Component</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COMPONENT_FEATURE_COUNT = 0;

	/**
	 * The meta object id for the '{@link org.tilewright.model.OpaqueComponent <em>Opaque Component</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.OpaqueComponent
	 * @see org.tilewright.model.ModelPackage#getOpaqueComponent()
	 * @generated
	 */
	public static final int OPAQUE_COMPONENT = 9;

	/**
	 * The feature id for the '<em><b>Xml</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int OPAQUE_COMPONENT__XML = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Opaque Component</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int OPAQUE_COMPONENT_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Tilemap <em>Tilemap</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Tilemap
	 * @see org.tilewright.model.ModelPackage#getTilemap()
	 * @generated
	 */
	public static final int TILEMAP = 10;

	/**
	 * The feature id for the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__TILESET = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Cell Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__CELL_SIZE = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Bounds</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__BOUNDS = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Grow As Painted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__GROW_AS_PAINTED = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Filled Beyond Bounds</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__FILLED_BEYOND_BOUNDS = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Kind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__KIND = COMPONENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Wall Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__WALL_HEIGHT = COMPONENT_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Cap Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__CAP_TEXTURE = COMPONENT_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Cap Mask</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__CAP_MASK = COMPONENT_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Cap Outline</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__CAP_OUTLINE = COMPONENT_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Draw Order</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__DRAW_ORDER = COMPONENT_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Shadows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__SHADOWS = COMPONENT_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Collidable</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__COLLIDABLE = COMPONENT_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Physics Layer</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__PHYSICS_LAYER = COMPONENT_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Physics Mask</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__PHYSICS_MASK = COMPONENT_FEATURE_COUNT + 14;

	/**
	 * The feature id for the '<em><b>Friction</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__FRICTION = COMPONENT_FEATURE_COUNT + 15;

	/**
	 * The feature id for the '<em><b>Bounce</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__BOUNCE = COMPONENT_FEATURE_COUNT + 16;

	/**
	 * The feature id for the '<em><b>Collision Inset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__COLLISION_INSET = COMPONENT_FEATURE_COUNT + 17;

	/**
	 * The feature id for the '<em><b>Collision Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__COLLISION_OFFSET_X = COMPONENT_FEATURE_COUNT + 18;

	/**
	 * The feature id for the '<em><b>Collision Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__COLLISION_OFFSET_Y = COMPONENT_FEATURE_COUNT + 19;

	/**
	 * The feature id for the '<em><b>Grid</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__GRID = COMPONENT_FEATURE_COUNT + 20;

	/**
	 * The feature id for the '<em><b>Slots</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__SLOTS = COMPONENT_FEATURE_COUNT + 21;

	/**
	 * The feature id for the '<em><b>Cells</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__CELLS = COMPONENT_FEATURE_COUNT + 22;

	/**
	 * The feature id for the '<em><b>Terrain Slots</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__TERRAIN_SLOTS = COMPONENT_FEATURE_COUNT + 23;

	/**
	 * The feature id for the '<em><b>Painted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__PAINTED = COMPONENT_FEATURE_COUNT + 24;

	/**
	 * The number of structural features of the '<em>Tilemap</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 25;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Slot <em>Slot</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Slot
	 * @see org.tilewright.model.ModelPackage#getSlot()
	 * @generated
	 */
	public static final int SLOT = 11;

	/**
	 * The feature id for the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SLOT__TILESET = 0;

	/**
	 * The feature id for the '<em><b>Sheet</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SLOT__SHEET = 1;

	/**
	 * The number of structural features of the '<em>Slot</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SLOT_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.TerrainSlot <em>Terrain Slot</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.TerrainSlot
	 * @see org.tilewright.model.ModelPackage#getTerrainSlot()
	 * @generated
	 */
	public static final int TERRAIN_SLOT = 12;

	/**
	 * The feature id for the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_SLOT__TILESET = 0;

	/**
	 * The feature id for the '<em><b>Terrain</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_SLOT__TERRAIN = 1;

	/**
	 * The number of structural features of the '<em>Terrain Slot</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_SLOT_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Grid <em>Grid</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Grid
	 * @see org.tilewright.model.ModelPackage#getGrid()
	 * @generated
	 */
	public static final int GRID = 13;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__SHAPE = 0;

	/**
	 * The feature id for the '<em><b>Cell Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__CELL_WIDTH = 1;

	/**
	 * The feature id for the '<em><b>Cell Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__CELL_HEIGHT = 2;

	/**
	 * The feature id for the '<em><b>Render Order</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__RENDER_ORDER = 3;

	/**
	 * The feature id for the '<em><b>Stagger</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__STAGGER = 4;

	/**
	 * The feature id for the '<em><b>Side Length</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__SIDE_LENGTH = 5;

	/**
	 * The feature id for the '<em><b>Column Step X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__COLUMN_STEP_X = 6;

	/**
	 * The feature id for the '<em><b>Column Step Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__COLUMN_STEP_Y = 7;

	/**
	 * The feature id for the '<em><b>Row Step X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__ROW_STEP_X = 8;

	/**
	 * The feature id for the '<em><b>Row Step Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__ROW_STEP_Y = 9;

	/**
	 * The feature id for the '<em><b>Back To Front</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__BACK_TO_FRONT = 10;

	/**
	 * The number of structural features of the '<em>Grid</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_FEATURE_COUNT = 11;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Tileset <em>Tileset</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Tileset
	 * @see org.tilewright.model.ModelPackage#getTileset()
	 * @generated
	 */
	public static final int TILESET = 14;

	/**
	 * The feature id for the '<em><b>Conflicts</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__CONFLICTS = DOCUMENT__CONFLICTS;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__ID = DOCUMENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__NAME = DOCUMENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Source</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__SOURCE = DOCUMENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Script</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__SCRIPT = DOCUMENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Grid</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__GRID = DOCUMENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Sheets</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__SHEETS = DOCUMENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Terrains</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__TERRAINS = DOCUMENT_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Wang Sets</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__WANG_SETS = DOCUMENT_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__PROPERTIES = DOCUMENT_FEATURE_COUNT + 8;

	/**
	 * The number of structural features of the '<em>Tileset</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET_FEATURE_COUNT = DOCUMENT_FEATURE_COUNT + 9;

	/**
	 * The meta object id for the '{@link org.tilewright.model.TilesetPart <em>Tileset Part</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.TilesetPart
	 * @see org.tilewright.model.ModelPackage#getTilesetPart()
	 * @generated
	 */
	public static final int TILESET_PART = 15;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET_PART__ID = 0;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET_PART__NAME = 1;

	/**
	 * The number of structural features of the '<em>Tileset Part</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET_PART_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Sheet <em>Sheet</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Sheet
	 * @see org.tilewright.model.ModelPackage#getSheet()
	 * @generated
	 */
	public static final int SHEET = 16;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__ID = TILESET_PART__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__NAME = TILESET_PART__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__OFFSET_X = TILESET_PART_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__OFFSET_Y = TILESET_PART_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Render Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__RENDER_SIZE = TILESET_PART_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Fill Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__FILL_MODE = TILESET_PART_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__TILES = TILESET_PART_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Groups</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__GROUPS = TILESET_PART_FEATURE_COUNT + 5;

	/**
	 * The number of structural features of the '<em>Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET_FEATURE_COUNT = TILESET_PART_FEATURE_COUNT + 6;

	/**
	 * The meta object id for the '{@link org.tilewright.model.GridSheet <em>Grid Sheet</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.GridSheet
	 * @see org.tilewright.model.ModelPackage#getGridSheet()
	 * @generated
	 */
	public static final int GRID_SHEET = 17;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__ID = SHEET__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__NAME = SHEET__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__OFFSET_X = SHEET__OFFSET_X;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__OFFSET_Y = SHEET__OFFSET_Y;

	/**
	 * The feature id for the '<em><b>Render Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__RENDER_SIZE = SHEET__RENDER_SIZE;

	/**
	 * The feature id for the '<em><b>Fill Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__FILL_MODE = SHEET__FILL_MODE;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__TILES = SHEET__TILES;

	/**
	 * The feature id for the '<em><b>Groups</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__GROUPS = SHEET__GROUPS;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__IMAGE = SHEET_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Tile Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__TILE_WIDTH = SHEET_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Tile Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__TILE_HEIGHT = SHEET_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Columns</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__COLUMNS = SHEET_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Rows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__ROWS = SHEET_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Margin</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__MARGIN = SHEET_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__SPACING = SHEET_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Transparent Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__TRANSPARENT_COLOR = SHEET_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Numbered</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__NUMBERED = SHEET_FEATURE_COUNT + 8;

	/**
	 * The number of structural features of the '<em>Grid Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET_FEATURE_COUNT = SHEET_FEATURE_COUNT + 9;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ImageCollection <em>Image Collection</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ImageCollection
	 * @see org.tilewright.model.ModelPackage#getImageCollection()
	 * @generated
	 */
	public static final int IMAGE_COLLECTION = 18;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__ID = SHEET__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__NAME = SHEET__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__OFFSET_X = SHEET__OFFSET_X;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__OFFSET_Y = SHEET__OFFSET_Y;

	/**
	 * The feature id for the '<em><b>Render Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__RENDER_SIZE = SHEET__RENDER_SIZE;

	/**
	 * The feature id for the '<em><b>Fill Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__FILL_MODE = SHEET__FILL_MODE;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__TILES = SHEET__TILES;

	/**
	 * The feature id for the '<em><b>Groups</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__GROUPS = SHEET__GROUPS;

	/**
	 * The feature id for the '<em><b>Pictures</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__PICTURES = SHEET_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Image Collection</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION_FEATURE_COUNT = SHEET_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Picture <em>Picture</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Picture
	 * @see org.tilewright.model.ModelPackage#getPicture()
	 * @generated
	 */
	public static final int PICTURE = 19;

	/**
	 * The feature id for the '<em><b>Number</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__NUMBER = 0;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__IMAGE = 1;

	/**
	 * The feature id for the '<em><b>X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__X = 2;

	/**
	 * The feature id for the '<em><b>Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__Y = 3;

	/**
	 * The feature id for the '<em><b>Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__WIDTH = 4;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__HEIGHT = 5;

	/**
	 * The number of structural features of the '<em>Picture</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE_FEATURE_COUNT = 6;

	/**
	 * The meta object id for the '{@link org.tilewright.model.AsepriteSheet <em>Aseprite Sheet</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.AsepriteSheet
	 * @see org.tilewright.model.ModelPackage#getAsepriteSheet()
	 * @generated
	 */
	public static final int ASEPRITE_SHEET = 20;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__ID = SHEET__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__NAME = SHEET__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__OFFSET_X = SHEET__OFFSET_X;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__OFFSET_Y = SHEET__OFFSET_Y;

	/**
	 * The feature id for the '<em><b>Render Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__RENDER_SIZE = SHEET__RENDER_SIZE;

	/**
	 * The feature id for the '<em><b>Fill Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__FILL_MODE = SHEET__FILL_MODE;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__TILES = SHEET__TILES;

	/**
	 * The feature id for the '<em><b>Groups</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__GROUPS = SHEET__GROUPS;

	/**
	 * The feature id for the '<em><b>Number</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__NUMBER = SHEET_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Tile Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__TILE_WIDTH = SHEET_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Tile Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__TILE_HEIGHT = SHEET_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Count</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__COUNT = SHEET_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Seen</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET__SEEN = SHEET_FEATURE_COUNT + 4;

	/**
	 * The number of structural features of the '<em>Aseprite Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SHEET_FEATURE_COUNT = SHEET_FEATURE_COUNT + 5;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ColorSheet <em>Color Sheet</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ColorSheet
	 * @see org.tilewright.model.ModelPackage#getColorSheet()
	 * @generated
	 */
	public static final int COLOR_SHEET = 21;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_SHEET__ID = SHEET__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_SHEET__NAME = SHEET__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_SHEET__OFFSET_X = SHEET__OFFSET_X;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_SHEET__OFFSET_Y = SHEET__OFFSET_Y;

	/**
	 * The feature id for the '<em><b>Render Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_SHEET__RENDER_SIZE = SHEET__RENDER_SIZE;

	/**
	 * The feature id for the '<em><b>Fill Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_SHEET__FILL_MODE = SHEET__FILL_MODE;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_SHEET__TILES = SHEET__TILES;

	/**
	 * The feature id for the '<em><b>Groups</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_SHEET__GROUPS = SHEET__GROUPS;

	/**
	 * The number of structural features of the '<em>Color Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_SHEET_FEATURE_COUNT = SHEET_FEATURE_COUNT + 0;

	/**
	 * The meta object id for the '{@link org.tilewright.model.BakedSheet <em>Baked Sheet</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.BakedSheet
	 * @see org.tilewright.model.ModelPackage#getBakedSheet()
	 * @generated
	 */
	public static final int BAKED_SHEET = 22;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__ID = SHEET__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__NAME = SHEET__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__OFFSET_X = SHEET__OFFSET_X;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__OFFSET_Y = SHEET__OFFSET_Y;

	/**
	 * The feature id for the '<em><b>Render Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__RENDER_SIZE = SHEET__RENDER_SIZE;

	/**
	 * The feature id for the '<em><b>Fill Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__FILL_MODE = SHEET__FILL_MODE;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__TILES = SHEET__TILES;

	/**
	 * The feature id for the '<em><b>Groups</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__GROUPS = SHEET__GROUPS;

	/**
	 * The feature id for the '<em><b>Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__COLOR = SHEET_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Joins Empty</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__JOINS_EMPTY = SHEET_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Joins</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET__JOINS = SHEET_FEATURE_COUNT + 2;

	/**
	 * The number of structural features of the '<em>Baked Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BAKED_SHEET_FEATURE_COUNT = SHEET_FEATURE_COUNT + 3;

	/**
	 * The meta object id for the '{@link org.tilewright.model.BlockSheet <em>Block Sheet</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.BlockSheet
	 * @see org.tilewright.model.ModelPackage#getBlockSheet()
	 * @generated
	 */
	public static final int BLOCK_SHEET = 23;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__ID = BAKED_SHEET__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__NAME = BAKED_SHEET__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__OFFSET_X = BAKED_SHEET__OFFSET_X;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__OFFSET_Y = BAKED_SHEET__OFFSET_Y;

	/**
	 * The feature id for the '<em><b>Render Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__RENDER_SIZE = BAKED_SHEET__RENDER_SIZE;

	/**
	 * The feature id for the '<em><b>Fill Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__FILL_MODE = BAKED_SHEET__FILL_MODE;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__TILES = BAKED_SHEET__TILES;

	/**
	 * The feature id for the '<em><b>Groups</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__GROUPS = BAKED_SHEET__GROUPS;

	/**
	 * The feature id for the '<em><b>Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__COLOR = BAKED_SHEET__COLOR;

	/**
	 * The feature id for the '<em><b>Joins Empty</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__JOINS_EMPTY = BAKED_SHEET__JOINS_EMPTY;

	/**
	 * The feature id for the '<em><b>Joins</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__JOINS = BAKED_SHEET__JOINS;

	/**
	 * The feature id for the '<em><b>Kind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__KIND = BAKED_SHEET_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Rate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__RATE = BAKED_SHEET_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Playback</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__PLAYBACK = BAKED_SHEET_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Pictures</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET__PICTURES = BAKED_SHEET_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Block Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_SHEET_FEATURE_COUNT = BAKED_SHEET_FEATURE_COUNT + 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.BlockPicture <em>Block Picture</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.BlockPicture
	 * @see org.tilewright.model.ModelPackage#getBlockPicture()
	 * @generated
	 */
	public static final int BLOCK_PICTURE = 24;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_PICTURE__IMAGE = 0;

	/**
	 * The feature id for the '<em><b>Frame</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_PICTURE__FRAME = 1;

	/**
	 * The number of structural features of the '<em>Block Picture</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BLOCK_PICTURE_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.MaskSheet <em>Mask Sheet</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.MaskSheet
	 * @see org.tilewright.model.ModelPackage#getMaskSheet()
	 * @generated
	 */
	public static final int MASK_SHEET = 25;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__ID = BAKED_SHEET__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__NAME = BAKED_SHEET__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__OFFSET_X = BAKED_SHEET__OFFSET_X;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__OFFSET_Y = BAKED_SHEET__OFFSET_Y;

	/**
	 * The feature id for the '<em><b>Render Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__RENDER_SIZE = BAKED_SHEET__RENDER_SIZE;

	/**
	 * The feature id for the '<em><b>Fill Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__FILL_MODE = BAKED_SHEET__FILL_MODE;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__TILES = BAKED_SHEET__TILES;

	/**
	 * The feature id for the '<em><b>Groups</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__GROUPS = BAKED_SHEET__GROUPS;

	/**
	 * The feature id for the '<em><b>Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__COLOR = BAKED_SHEET__COLOR;

	/**
	 * The feature id for the '<em><b>Joins Empty</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__JOINS_EMPTY = BAKED_SHEET__JOINS_EMPTY;

	/**
	 * The feature id for the '<em><b>Joins</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__JOINS = BAKED_SHEET__JOINS;

	/**
	 * The feature id for the '<em><b>Mask</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__MASK = BAKED_SHEET_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Outline</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__OUTLINE = BAKED_SHEET_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Textures</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET__TEXTURES = BAKED_SHEET_FEATURE_COUNT + 2;

	/**
	 * The number of structural features of the '<em>Mask Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_SHEET_FEATURE_COUNT = BAKED_SHEET_FEATURE_COUNT + 3;

	/**
	 * The meta object id for the '{@link org.tilewright.model.MaskTexture <em>Mask Texture</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.MaskTexture
	 * @see org.tilewright.model.ModelPackage#getMaskTexture()
	 * @generated
	 */
	public static final int MASK_TEXTURE = 26;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_TEXTURE__IMAGE = 0;

	/**
	 * The feature id for the '<em><b>Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_TEXTURE__WEIGHT = 1;

	/**
	 * The number of structural features of the '<em>Mask Texture</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MASK_TEXTURE_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Tile <em>Tile</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Tile
	 * @see org.tilewright.model.ModelPackage#getTile()
	 * @generated
	 */
	public static final int TILE = 27;

	/**
	 * The feature id for the '<em><b>Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__ADDRESS = 0;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__NAME = 1;

	/**
	 * The feature id for the '<em><b>Priority</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__PRIORITY = 2;

	/**
	 * The feature id for the '<em><b>Sort Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__SORT_OFFSET = 3;

	/**
	 * The feature id for the '<em><b>Collision</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__COLLISION = 4;

	/**
	 * The feature id for the '<em><b>Rect X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__RECT_X = 5;

	/**
	 * The feature id for the '<em><b>Rect Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__RECT_Y = 6;

	/**
	 * The feature id for the '<em><b>Rect Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__RECT_WIDTH = 7;

	/**
	 * The feature id for the '<em><b>Rect Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__RECT_HEIGHT = 8;

	/**
	 * The feature id for the '<em><b>Role</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__ROLE = 9;

	/**
	 * The feature id for the '<em><b>One Way Angle</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__ONE_WAY_ANGLE = 10;

	/**
	 * The feature id for the '<em><b>Area Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__AREA_NAME = 11;

	/**
	 * The feature id for the '<em><b>Own Surface</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__OWN_SURFACE = 12;

	/**
	 * The feature id for the '<em><b>Friction</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__FRICTION = 13;

	/**
	 * The feature id for the '<em><b>Bounciness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__BOUNCINESS = 14;

	/**
	 * The feature id for the '<em><b>Collision Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__COLLISION_SCALE = 15;

	/**
	 * The feature id for the '<em><b>Span Columns</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__SPAN_COLUMNS = 16;

	/**
	 * The feature id for the '<em><b>Span Rows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__SPAN_ROWS = 17;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__OFFSET_X = 18;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__OFFSET_Y = 19;

	/**
	 * The feature id for the '<em><b>Rate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__RATE = 20;

	/**
	 * The feature id for the '<em><b>Playback</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__PLAYBACK = 21;

	/**
	 * The feature id for the '<em><b>Overlay Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__OVERLAY_COLOR = 22;

	/**
	 * The feature id for the '<em><b>Tags</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__TAGS = 23;

	/**
	 * The feature id for the '<em><b>Outlines</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__OUTLINES = 24;

	/**
	 * The feature id for the '<em><b>Occluders</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__OCCLUDERS = 25;

	/**
	 * The feature id for the '<em><b>Navigation</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__NAVIGATION = 26;

	/**
	 * The feature id for the '<em><b>Frames</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__FRAMES = 27;

	/**
	 * The feature id for the '<em><b>Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__PROPERTIES = 28;

	/**
	 * The number of structural features of the '<em>Tile</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_FEATURE_COUNT = 29;

	/**
	 * The meta object id for the '{@link org.tilewright.model.TileFrame <em>Tile Frame</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.TileFrame
	 * @see org.tilewright.model.ModelPackage#getTileFrame()
	 * @generated
	 */
	public static final int TILE_FRAME = 28;

	/**
	 * The feature id for the '<em><b>Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_FRAME__ADDRESS = 0;

	/**
	 * The feature id for the '<em><b>Duration</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_FRAME__DURATION = 1;

	/**
	 * The number of structural features of the '<em>Tile Frame</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_FRAME_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.TileGroup <em>Tile Group</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.TileGroup
	 * @see org.tilewright.model.ModelPackage#getTileGroup()
	 * @generated
	 */
	public static final int TILE_GROUP = 29;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_GROUP__NAME = 0;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_GROUP__TILES = 1;

	/**
	 * The feature id for the '<em><b>Icon</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_GROUP__ICON = 2;

	/**
	 * The number of structural features of the '<em>Tile Group</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_GROUP_FEATURE_COUNT = 3;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Terrain <em>Terrain</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Terrain
	 * @see org.tilewright.model.ModelPackage#getTerrain()
	 * @generated
	 */
	public static final int TERRAIN = 30;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN__ID = TILESET_PART__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN__NAME = TILESET_PART__NAME;

	/**
	 * The feature id for the '<em><b>Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN__COLOR = TILESET_PART_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Joins Empty</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN__JOINS_EMPTY = TILESET_PART_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Joins</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN__JOINS = TILESET_PART_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN__PROPERTIES = TILESET_PART_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Terrain</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_FEATURE_COUNT = TILESET_PART_FEATURE_COUNT + 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.TileTurning <em>Tile Turning</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.TileTurning
	 * @see org.tilewright.model.ModelPackage#getTileTurning()
	 * @generated
	 */
	public static final int TILE_TURNING = 31;

	/**
	 * The feature id for the '<em><b>May Flip X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_TURNING__MAY_FLIP_X = 0;

	/**
	 * The feature id for the '<em><b>May Flip Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_TURNING__MAY_FLIP_Y = 1;

	/**
	 * The feature id for the '<em><b>May Turn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_TURNING__MAY_TURN = 2;

	/**
	 * The feature id for the '<em><b>Prefer Upright</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_TURNING__PREFER_UPRIGHT = 3;

	/**
	 * The number of structural features of the '<em>Tile Turning</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_TURNING_FEATURE_COUNT = 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.RuleTerrain <em>Rule Terrain</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.RuleTerrain
	 * @see org.tilewright.model.ModelPackage#getRuleTerrain()
	 * @generated
	 */
	public static final int RULE_TERRAIN = 32;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__ID = TERRAIN__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__NAME = TERRAIN__NAME;

	/**
	 * The feature id for the '<em><b>Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__COLOR = TERRAIN__COLOR;

	/**
	 * The feature id for the '<em><b>Joins Empty</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__JOINS_EMPTY = TERRAIN__JOINS_EMPTY;

	/**
	 * The feature id for the '<em><b>Joins</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__JOINS = TERRAIN__JOINS;

	/**
	 * The feature id for the '<em><b>Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__PROPERTIES = TERRAIN__PROPERTIES;

	/**
	 * The feature id for the '<em><b>Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__MODE = TERRAIN_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Fallback</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__FALLBACK = TERRAIN_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Icon Sheet</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__ICON_SHEET = TERRAIN_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Icon Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__ICON_ADDRESS = TERRAIN_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Rules</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__RULES = TERRAIN_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Flips And Turns</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN__FLIPS_AND_TURNS = TERRAIN_FEATURE_COUNT + 5;

	/**
	 * The number of structural features of the '<em>Rule Terrain</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_TERRAIN_FEATURE_COUNT = TERRAIN_FEATURE_COUNT + 6;

	/**
	 * The meta object id for the '{@link org.tilewright.model.TileUse <em>Tile Use</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.TileUse
	 * @see org.tilewright.model.ModelPackage#getTileUse()
	 * @generated
	 */
	public static final int TILE_USE = 33;

	/**
	 * The feature id for the '<em><b>Sheet</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_USE__SHEET = 0;

	/**
	 * The feature id for the '<em><b>Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_USE__ADDRESS = 1;

	/**
	 * The number of structural features of the '<em>Tile Use</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_USE_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Rule <em>Rule</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Rule
	 * @see org.tilewright.model.ModelPackage#getRule()
	 * @generated
	 */
	public static final int RULE = 34;

	/**
	 * The feature id for the '<em><b>Sheet</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE__SHEET = TILE_USE__SHEET;

	/**
	 * The feature id for the '<em><b>Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE__ADDRESS = TILE_USE__ADDRESS;

	/**
	 * The feature id for the '<em><b>Mask</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE__MASK = TILE_USE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Ignore</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE__IGNORE = TILE_USE_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Rule</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RULE_FEATURE_COUNT = TILE_USE_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.WangSet <em>Wang Set</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.WangSet
	 * @see org.tilewright.model.ModelPackage#getWangSet()
	 * @generated
	 */
	public static final int WANG_SET = 35;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_SET__ID = TILESET_PART__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_SET__NAME = TILESET_PART__NAME;

	/**
	 * The feature id for the '<em><b>Kind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_SET__KIND = TILESET_PART_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Terrains</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_SET__TERRAINS = TILESET_PART_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_SET__TILES = TILESET_PART_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_SET__PROPERTIES = TILESET_PART_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Flips And Turns</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_SET__FLIPS_AND_TURNS = TILESET_PART_FEATURE_COUNT + 4;

	/**
	 * The number of structural features of the '<em>Wang Set</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_SET_FEATURE_COUNT = TILESET_PART_FEATURE_COUNT + 5;

	/**
	 * The meta object id for the '{@link org.tilewright.model.WangTerrain <em>Wang Terrain</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.WangTerrain
	 * @see org.tilewright.model.ModelPackage#getWangTerrain()
	 * @generated
	 */
	public static final int WANG_TERRAIN = 36;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TERRAIN__ID = TERRAIN__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TERRAIN__NAME = TERRAIN__NAME;

	/**
	 * The feature id for the '<em><b>Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TERRAIN__COLOR = TERRAIN__COLOR;

	/**
	 * The feature id for the '<em><b>Joins Empty</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TERRAIN__JOINS_EMPTY = TERRAIN__JOINS_EMPTY;

	/**
	 * The feature id for the '<em><b>Joins</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TERRAIN__JOINS = TERRAIN__JOINS;

	/**
	 * The feature id for the '<em><b>Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TERRAIN__PROPERTIES = TERRAIN__PROPERTIES;

	/**
	 * The feature id for the '<em><b>Probability</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TERRAIN__PROBABILITY = TERRAIN_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Wang Terrain</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TERRAIN_FEATURE_COUNT = TERRAIN_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.WangTile <em>Wang Tile</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.WangTile
	 * @see org.tilewright.model.ModelPackage#getWangTile()
	 * @generated
	 */
	public static final int WANG_TILE = 37;

	/**
	 * The feature id for the '<em><b>Sheet</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__SHEET = TILE_USE__SHEET;

	/**
	 * The feature id for the '<em><b>Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__ADDRESS = TILE_USE__ADDRESS;

	/**
	 * The feature id for the '<em><b>North</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__NORTH = TILE_USE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>North East</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__NORTH_EAST = TILE_USE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>East</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__EAST = TILE_USE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>South East</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__SOUTH_EAST = TILE_USE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>South</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__SOUTH = TILE_USE_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>South West</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__SOUTH_WEST = TILE_USE_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>West</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__WEST = TILE_USE_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>North West</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE__NORTH_WEST = TILE_USE_FEATURE_COUNT + 7;

	/**
	 * The number of structural features of the '<em>Wang Tile</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WANG_TILE_FEATURE_COUNT = TILE_USE_FEATURE_COUNT + 8;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Material <em>Material</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Material
	 * @see org.tilewright.model.ModelPackage#getMaterial()
	 * @generated
	 */
	public static final int MATERIAL = 38;

	/**
	 * The feature id for the '<em><b>Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__TEXTURE = 0;

	/**
	 * The feature id for the '<em><b>Columns</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__COLUMNS = 1;

	/**
	 * The feature id for the '<em><b>Rows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__ROWS = 2;

	/**
	 * The feature id for the '<em><b>Smooth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__SMOOTH = 3;

	/**
	 * The feature id for the '<em><b>Lit</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__LIT = 4;

	/**
	 * The feature id for the '<em><b>Shader</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__SHADER = 5;

	/**
	 * The number of structural features of the '<em>Material</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL_FEATURE_COUNT = 6;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Sprite <em>Sprite</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Sprite
	 * @see org.tilewright.model.ModelPackage#getSprite()
	 * @generated
	 */
	public static final int SPRITE = 39;

	/**
	 * The feature id for the '<em><b>Frame</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__FRAME = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Pivot X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__PIVOT_X = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Pivot Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__PIVOT_Y = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Flip X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__FLIP_X = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Flip Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__FLIP_Y = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Playing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__PLAYING = COMPONENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Target</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__TARGET = COMPONENT_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__TILESET = COMPONENT_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Sheet</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__SHEET = COMPONENT_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Tile</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__TILE = COMPONENT_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Animations</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__ANIMATIONS = COMPONENT_FEATURE_COUNT + 10;

	/**
	 * The number of structural features of the '<em>Sprite</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 11;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Animation <em>Animation</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Animation
	 * @see org.tilewright.model.ModelPackage#getAnimation()
	 * @generated
	 */
	public static final int ANIMATION = 40;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION__NAME = 0;

	/**
	 * The feature id for the '<em><b>Frames</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION__FRAMES = 1;

	/**
	 * The feature id for the '<em><b>Rate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION__RATE = 2;

	/**
	 * The feature id for the '<em><b>Loop</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION__LOOP = 3;

	/**
	 * The number of structural features of the '<em>Animation</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION_FEATURE_COUNT = 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.RepeatingImage <em>Repeating Image</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.RepeatingImage
	 * @see org.tilewright.model.ModelPackage#getRepeatingImage()
	 * @generated
	 */
	public static final int REPEATING_IMAGE = 41;

	/**
	 * The feature id for the '<em><b>Repeat X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int REPEATING_IMAGE__REPEAT_X = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Repeat Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int REPEATING_IMAGE__REPEAT_Y = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Repeating Image</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int REPEATING_IMAGE_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Label <em>Label</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Label
	 * @see org.tilewright.model.ModelPackage#getLabel()
	 * @generated
	 */
	public static final int LABEL = 42;

	/**
	 * The feature id for the '<em><b>Text</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__TEXT = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Font</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__FONT = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__SIZE = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Align</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__ALIGN = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Family</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__FAMILY = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Wrap Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__WRAP_WIDTH = COMPONENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Justify</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__JUSTIFY = COMPONENT_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Bold</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__BOLD = COMPONENT_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Italic</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__ITALIC = COMPONENT_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Underline</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__UNDERLINE = COMPONENT_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Strikeout</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__STRIKEOUT = COMPONENT_FEATURE_COUNT + 10;

	/**
	 * The number of structural features of the '<em>Label</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 11;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Camera <em>Camera</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Camera
	 * @see org.tilewright.model.ModelPackage#getCamera()
	 * @generated
	 */
	public static final int CAMERA = 43;

	/**
	 * The feature id for the '<em><b>Projection</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__PROJECTION = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Ortho Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__ORTHO_HEIGHT = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Fov Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__FOV_Y = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Active</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__ACTIVE = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Pixel Snap</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__PIXEL_SNAP = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Follow</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__FOLLOW = COMPONENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Dead Zone X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__DEAD_ZONE_X = COMPONENT_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Dead Zone Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__DEAD_ZONE_Y = COMPONENT_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Smoothing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__SMOOTHING = COMPONENT_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Limits</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__LIMITS = COMPONENT_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Target</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__TARGET = COMPONENT_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__WIDTH = COMPONENT_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__HEIGHT = COMPONENT_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Hz</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__HZ = COMPONENT_FEATURE_COUNT + 13;

	/**
	 * The number of structural features of the '<em>Camera</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 14;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Light <em>Light</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Light
	 * @see org.tilewright.model.ModelPackage#getLight()
	 * @generated
	 */
	public static final int LIGHT = 44;

	/**
	 * The feature id for the '<em><b>Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT__COLOR = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Intensity</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT__INTENSITY = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Radius</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT__RADIUS = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Spread</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT__SPREAD = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Shadows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT__SHADOWS = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The number of structural features of the '<em>Light</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 5;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ScreenLayer <em>Screen Layer</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ScreenLayer
	 * @see org.tilewright.model.ModelPackage#getScreenLayer()
	 * @generated
	 */
	public static final int SCREEN_LAYER = 45;

	/**
	 * The number of structural features of the '<em>Screen Layer</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCREEN_LAYER_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Button <em>Button</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Button
	 * @see org.tilewright.model.ModelPackage#getButton()
	 * @generated
	 */
	public static final int BUTTON = 46;

	/**
	 * The feature id for the '<em><b>Enabled</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BUTTON__ENABLED = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Action</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BUTTON__ACTION = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Hover Tint</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BUTTON__HOVER_TINT = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Pressed Tint</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BUTTON__PRESSED_TINT = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Button</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int BUTTON_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Script <em>Script</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Script
	 * @see org.tilewright.model.ModelPackage#getScript()
	 * @generated
	 */
	public static final int SCRIPT = 47;

	/**
	 * The feature id for the '<em><b>File</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCRIPT__FILE = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCRIPT__PROPERTIES = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Script</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCRIPT_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.RigidBody <em>Rigid Body</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.RigidBody
	 * @see org.tilewright.model.ModelPackage#getRigidBody()
	 * @generated
	 */
	public static final int RIGID_BODY = 48;

	/**
	 * The feature id for the '<em><b>Type</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__TYPE = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__SHAPE = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__WIDTH = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__HEIGHT = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Radius</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__RADIUS = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__OFFSET_X = COMPONENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__OFFSET_Y = COMPONENT_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Friction</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__FRICTION = COMPONENT_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Bounce</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__BOUNCE = COMPONENT_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Gravity Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__GRAVITY_SCALE = COMPONENT_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Damping</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__DAMPING = COMPONENT_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Rotates</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__ROTATES = COMPONENT_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Trigger</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__TRIGGER = COMPONENT_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Physics Layer</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__PHYSICS_LAYER = COMPONENT_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Physics Mask</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY__PHYSICS_MASK = COMPONENT_FEATURE_COUNT + 14;

	/**
	 * The number of structural features of the '<em>Rigid Body</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int RIGID_BODY_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 15;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Marker <em>Marker</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Marker
	 * @see org.tilewright.model.ModelPackage#getMarker()
	 * @generated
	 */
	public static final int MARKER = 49;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__SHAPE = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__WIDTH = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__HEIGHT = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Points</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__POINTS = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Marker</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Instance <em>Instance</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Instance
	 * @see org.tilewright.model.ModelPackage#getInstance()
	 * @generated
	 */
	public static final int INSTANCE = 50;

	/**
	 * The feature id for the '<em><b>Scene</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INSTANCE__SCENE = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Overrides</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INSTANCE__OVERRIDES = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Instance</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INSTANCE_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.AsepriteSource <em>Aseprite Source</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.AsepriteSource
	 * @see org.tilewright.model.ModelPackage#getAsepriteSource()
	 * @generated
	 */
	public static final int ASEPRITE_SOURCE = 51;

	/**
	 * The feature id for the '<em><b>File</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SOURCE__FILE = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Frame</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SOURCE__FRAME = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Animate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SOURCE__ANIMATE = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Tag</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SOURCE__TAG = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SOURCE__TILESET = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Layers</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SOURCE__LAYERS = COMPONENT_FEATURE_COUNT + 5;

	/**
	 * The number of structural features of the '<em>Aseprite Source</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_SOURCE_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 6;

	/**
	 * The meta object id for the '{@link org.tilewright.model.AsepriteLayer <em>Aseprite Layer</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.AsepriteLayer
	 * @see org.tilewright.model.ModelPackage#getAsepriteLayer()
	 * @generated
	 */
	public static final int ASEPRITE_LAYER = 52;

	/**
	 * The feature id for the '<em><b>Layer</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_LAYER__LAYER = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>File Cells</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_LAYER__FILE_CELLS = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Seen</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_LAYER__SEEN = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The number of structural features of the '<em>Aseprite Layer</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASEPRITE_LAYER_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ValueOverride <em>Value Override</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ValueOverride
	 * @see org.tilewright.model.ModelPackage#getValueOverride()
	 * @generated
	 */
	public static final int VALUE_OVERRIDE = 53;

	/**
	 * The feature id for the '<em><b>Target</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE__TARGET = 0;

	/**
	 * The feature id for the '<em><b>Part</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE__PART = 1;

	/**
	 * The feature id for the '<em><b>Attribute</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE__ATTRIBUTE = 2;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE__VALUE = 3;

	/**
	 * The number of structural features of the '<em>Value Override</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE_FEATURE_COUNT = 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Property <em>Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Property
	 * @see org.tilewright.model.ModelPackage#getProperty()
	 * @generated
	 */
	public static final int PROPERTY = 54;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROPERTY__NAME = 0;

	/**
	 * The number of structural features of the '<em>Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROPERTY_FEATURE_COUNT = 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.TextProperty <em>Text Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.TextProperty
	 * @see org.tilewright.model.ModelPackage#getTextProperty()
	 * @generated
	 */
	public static final int TEXT_PROPERTY = 55;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Text Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.NumberProperty <em>Number Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.NumberProperty
	 * @see org.tilewright.model.ModelPackage#getNumberProperty()
	 * @generated
	 */
	public static final int NUMBER_PROPERTY = 56;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NUMBER_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NUMBER_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Number Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NUMBER_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.WholeProperty <em>Whole Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.WholeProperty
	 * @see org.tilewright.model.ModelPackage#getWholeProperty()
	 * @generated
	 */
	public static final int WHOLE_PROPERTY = 57;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WHOLE_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WHOLE_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Whole Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WHOLE_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.FlagProperty <em>Flag Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.FlagProperty
	 * @see org.tilewright.model.ModelPackage#getFlagProperty()
	 * @generated
	 */
	public static final int FLAG_PROPERTY = 58;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FLAG_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FLAG_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Flag Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FLAG_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ColorProperty <em>Color Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ColorProperty
	 * @see org.tilewright.model.ModelPackage#getColorProperty()
	 * @generated
	 */
	public static final int COLOR_PROPERTY = 59;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Color Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.AssetProperty <em>Asset Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.AssetProperty
	 * @see org.tilewright.model.ModelPackage#getAssetProperty()
	 * @generated
	 */
	public static final int ASSET_PROPERTY = 60;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASSET_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASSET_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Asset Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASSET_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.NodeProperty <em>Node Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.NodeProperty
	 * @see org.tilewright.model.ModelPackage#getNodeProperty()
	 * @generated
	 */
	public static final int NODE_PROPERTY = 61;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Node Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ImageCut <em>Image Cut</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ImageCut
	 * @see org.tilewright.model.ModelPackage#getImageCut()
	 * @generated
	 */
	public static final int IMAGE_CUT = 62;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__IMAGE = 0;

	/**
	 * The feature id for the '<em><b>Cell Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__CELL_WIDTH = 1;

	/**
	 * The feature id for the '<em><b>Cell Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__CELL_HEIGHT = 2;

	/**
	 * The feature id for the '<em><b>Margin</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__MARGIN = 3;

	/**
	 * The feature id for the '<em><b>Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__SPACING = 4;

	/**
	 * The feature id for the '<em><b>Frames</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__FRAMES = 5;

	/**
	 * The number of structural features of the '<em>Image Cut</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT_FEATURE_COUNT = 6;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Frame <em>Frame</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Frame
	 * @see org.tilewright.model.ModelPackage#getFrame()
	 * @generated
	 */
	public static final int FRAME = 63;

	/**
	 * The feature id for the '<em><b>X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME__X = 0;

	/**
	 * The feature id for the '<em><b>Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME__Y = 1;

	/**
	 * The feature id for the '<em><b>Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME__WIDTH = 2;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME__HEIGHT = 3;

	/**
	 * The feature id for the '<em><b>Outlines</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME__OUTLINES = 4;

	/**
	 * The number of structural features of the '<em>Frame</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME_FEATURE_COUNT = 5;

	/**
	 * The meta object id for the '{@link org.tilewright.model.SavedStamp <em>Saved Stamp</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.SavedStamp
	 * @see org.tilewright.model.ModelPackage#getSavedStamp()
	 * @generated
	 */
	public static final int SAVED_STAMP = 64;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SAVED_STAMP__NAME = 0;

	/**
	 * The feature id for the '<em><b>Layers</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SAVED_STAMP__LAYERS = 1;

	/**
	 * The number of structural features of the '<em>Saved Stamp</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SAVED_STAMP_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.StampLayer <em>Stamp Layer</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.StampLayer
	 * @see org.tilewright.model.ModelPackage#getStampLayer()
	 * @generated
	 */
	public static final int STAMP_LAYER = 65;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STAMP_LAYER__NAME = 0;

	/**
	 * The feature id for the '<em><b>Slots</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STAMP_LAYER__SLOTS = 1;

	/**
	 * The feature id for the '<em><b>Cells</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STAMP_LAYER__CELLS = 2;

	/**
	 * The feature id for the '<em><b>Pins</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STAMP_LAYER__PINS = 3;

	/**
	 * The number of structural features of the '<em>Stamp Layer</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STAMP_LAYER_FEATURE_COUNT = 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.BodyKind <em>Body Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.BodyKind
	 * @see org.tilewright.model.ModelPackage#getBodyKind()
	 * @generated
	 */
	public static final int BODY_KIND = 66;

	/**
	 * The meta object id for the '{@link org.tilewright.model.BodyShape <em>Body Shape</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.BodyShape
	 * @see org.tilewright.model.ModelPackage#getBodyShape()
	 * @generated
	 */
	public static final int BODY_SHAPE = 67;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Alignment <em>Alignment</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Alignment
	 * @see org.tilewright.model.ModelPackage#getAlignment()
	 * @generated
	 */
	public static final int ALIGNMENT = 68;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Shadows <em>Shadows</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Shadows
	 * @see org.tilewright.model.ModelPackage#getShadows()
	 * @generated
	 */
	public static final int SHADOWS = 69;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Lens <em>Lens</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Lens
	 * @see org.tilewright.model.ModelPackage#getLens()
	 * @generated
	 */
	public static final int LENS = 70;

	/**
	 * The meta object id for the '{@link org.tilewright.model.MarkerShape <em>Marker Shape</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.MarkerShape
	 * @see org.tilewright.model.ModelPackage#getMarkerShape()
	 * @generated
	 */
	public static final int MARKER_SHAPE = 71;

	/**
	 * The meta object id for the '{@link org.tilewright.model.GridShape <em>Grid Shape</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.GridShape
	 * @see org.tilewright.model.ModelPackage#getGridShape()
	 * @generated
	 */
	public static final int GRID_SHAPE = 72;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Stagger <em>Stagger</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Stagger
	 * @see org.tilewright.model.ModelPackage#getStagger()
	 * @generated
	 */
	public static final int STAGGER = 73;

	/**
	 * The meta object id for the '{@link org.tilewright.model.RenderOrder <em>Render Order</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.RenderOrder
	 * @see org.tilewright.model.ModelPackage#getRenderOrder()
	 * @generated
	 */
	public static final int RENDER_ORDER = 74;

	/**
	 * The meta object id for the '{@link org.tilewright.model.BlendMode <em>Blend Mode</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.BlendMode
	 * @see org.tilewright.model.ModelPackage#getBlendMode()
	 * @generated
	 */
	public static final int BLEND_MODE = 75;

	/**
	 * The meta object id for the '{@link org.tilewright.model.LayerKind <em>Layer Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.LayerKind
	 * @see org.tilewright.model.ModelPackage#getLayerKind()
	 * @generated
	 */
	public static final int LAYER_KIND = 76;

	/**
	 * The meta object id for the '{@link org.tilewright.model.DrawOrder <em>Draw Order</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.DrawOrder
	 * @see org.tilewright.model.ModelPackage#getDrawOrder()
	 * @generated
	 */
	public static final int DRAW_ORDER = 77;

	/**
	 * The meta object id for the '{@link org.tilewright.model.RenderSize <em>Render Size</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.RenderSize
	 * @see org.tilewright.model.ModelPackage#getRenderSize()
	 * @generated
	 */
	public static final int RENDER_SIZE = 78;

	/**
	 * The meta object id for the '{@link org.tilewright.model.FillMode <em>Fill Mode</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.FillMode
	 * @see org.tilewright.model.ModelPackage#getFillMode()
	 * @generated
	 */
	public static final int FILL_MODE = 79;

	/**
	 * The meta object id for the '{@link org.tilewright.model.CollisionShape <em>Collision Shape</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.CollisionShape
	 * @see org.tilewright.model.ModelPackage#getCollisionShape()
	 * @generated
	 */
	public static final int COLLISION_SHAPE = 80;

	/**
	 * The meta object id for the '{@link org.tilewright.model.CollisionRole <em>Collision Role</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.CollisionRole
	 * @see org.tilewright.model.ModelPackage#getCollisionRole()
	 * @generated
	 */
	public static final int COLLISION_ROLE = 81;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Playback <em>Playback</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Playback
	 * @see org.tilewright.model.ModelPackage#getPlayback()
	 * @generated
	 */
	public static final int PLAYBACK = 82;

	/**
	 * The meta object id for the '{@link org.tilewright.model.BlockKind <em>Block Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.BlockKind
	 * @see org.tilewright.model.ModelPackage#getBlockKind()
	 * @generated
	 */
	public static final int BLOCK_KIND = 83;

	/**
	 * The meta object id for the '{@link org.tilewright.model.TerrainMode <em>Terrain Mode</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.TerrainMode
	 * @see org.tilewright.model.ModelPackage#getTerrainMode()
	 * @generated
	 */
	public static final int TERRAIN_MODE = 84;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Fallback <em>Fallback</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Fallback
	 * @see org.tilewright.model.ModelPackage#getFallback()
	 * @generated
	 */
	public static final int FALLBACK = 85;

	/**
	 * The meta object id for the '{@link org.tilewright.model.WangKind <em>Wang Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.WangKind
	 * @see org.tilewright.model.ModelPackage#getWangKind()
	 * @generated
	 */
	public static final int WANG_KIND = 86;

	/**
	 * The meta object id for the '<em>Frame List</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.FrameList
	 * @see org.tilewright.model.ModelPackage#getFrameList()
	 * @generated
	 */
	public static final int FRAME_LIST = 87;

	/**
	 * The meta object id for the '<em>Points</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.Points
	 * @see org.tilewright.model.ModelPackage#getPoints()
	 * @generated
	 */
	public static final int POINTS = 88;

	/**
	 * The meta object id for the '<em>Node Ref</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.NodeRef
	 * @see org.tilewright.model.ModelPackage#getNodeRef()
	 * @generated
	 */
	public static final int NODE_REF = 89;

	/**
	 * The meta object id for the '<em>Asset Path</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.AssetPath
	 * @see org.tilewright.model.ModelPackage#getAssetPath()
	 * @generated
	 */
	public static final int ASSET_PATH = 90;

	/**
	 * The meta object id for the '<em>Rgba</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.Rgba
	 * @see org.tilewright.model.ModelPackage#getRgba()
	 * @generated
	 */
	public static final int RGBA = 91;

	/**
	 * The meta object id for the '<em>Cell Rect</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.cells.CellRect
	 * @see org.tilewright.model.ModelPackage#getCellRect()
	 * @generated
	 */
	public static final int CELL_RECT = 92;

	/**
	 * The meta object id for the '<em>Cell Grid</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.cells.CellGrid
	 * @see org.tilewright.model.ModelPackage#getCellGrid()
	 * @generated
	 */
	public static final int CELL_GRID = 93;

	/**
	 * The meta object id for the '<em>Xml Element</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.xml.XmlElement
	 * @see org.tilewright.model.ModelPackage#getXmlElement()
	 * @generated
	 */
	public static final int XML_ELEMENT = 94;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass documentEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass conflictEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass projectEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass inputActionEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass ignoredPairEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass classPrefabEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass sceneEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass nodeEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass componentEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass opaqueComponentEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tilemapEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass slotEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass terrainSlotEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass gridEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tilesetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tilesetPartEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass sheetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass gridSheetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass imageCollectionEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass pictureEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass asepriteSheetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass colorSheetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass bakedSheetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass blockSheetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass blockPictureEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass maskSheetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass maskTextureEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tileEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tileFrameEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tileGroupEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass terrainEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tileTurningEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass ruleTerrainEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tileUseEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass ruleEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass wangSetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass wangTerrainEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass wangTileEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass materialEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass spriteEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass animationEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass repeatingImageEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass labelEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass cameraEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass lightEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass screenLayerEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass buttonEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass scriptEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass rigidBodyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass markerEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass instanceEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass asepriteSourceEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass asepriteLayerEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass valueOverrideEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass propertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass textPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass numberPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass wholePropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass flagPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass colorPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass assetPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass nodePropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass imageCutEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass frameEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass savedStampEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass stampLayerEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum bodyKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum bodyShapeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum alignmentEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum shadowsEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum lensEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum markerShapeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum gridShapeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum staggerEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum renderOrderEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum blendModeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum layerKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum drawOrderEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum renderSizeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum fillModeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum collisionShapeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum collisionRoleEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum playbackEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum blockKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum terrainModeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum fallbackEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum wangKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType frameListEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType pointsEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType nodeRefEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType assetPathEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType rgbaEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType cellRectEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType cellGridEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType xmlElementEDataType = null;

	/**
	 * Creates an instance of the model <b>Package</b>, registered with
	 * {@link org.eclipse.emf.ecore.EPackage.Registry EPackage.Registry} by the package
	 * package URI value.
	 * <p>Note: the correct way to create the package is via the static
	 * factory method {@link #init init()}, which also performs
	 * initialization of the package, or returns the registered package,
	 * if one already exists.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.eclipse.emf.ecore.EPackage.Registry
	 * @see org.tilewright.model.ModelPackage#eNS_URI
	 * @see #init()
	 * @generated
	 */
	private ModelPackage() {
		super(eNS_URI, ModelFactory.eINSTANCE);
	}
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static boolean isInited = false;

	/**
	 * Creates, registers, and initializes the <b>Package</b> for this model, and for any others upon which it depends.
	 *
	 * <p>This method is used to initialize {@link ModelPackage#eINSTANCE} when that field is accessed.
	 * Clients should not invoke it directly. Instead, they should simply access that field to obtain the package.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #eNS_URI
	 * @see #createPackageContents()
	 * @see #initializePackageContents()
	 * @generated
	 */
	public static ModelPackage init() {
		if (isInited) return (ModelPackage)EPackage.Registry.INSTANCE.getEPackage(ModelPackage.eNS_URI);

		// Obtain or create and register package
		Object registeredModelPackage = EPackage.Registry.INSTANCE.get(eNS_URI);
		ModelPackage theModelPackage = registeredModelPackage instanceof ModelPackage ? (ModelPackage)registeredModelPackage : new ModelPackage();

		isInited = true;

		// Create package meta-data objects
		theModelPackage.createPackageContents();

		// Initialize created meta-data
		theModelPackage.initializePackageContents();

		// Mark meta-data to indicate it can't be changed
		theModelPackage.freeze();

		// Update the registry and return the package
		EPackage.Registry.INSTANCE.put(ModelPackage.eNS_URI, theModelPackage);
		return theModelPackage;
	}


	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Document <em>Document</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Document</em>'.
	 * @see org.tilewright.model.Document
	 * @generated
	 */
	public EClass getDocument() {
		return documentEClass;
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Document#getConflicts <em>Conflicts</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Conflicts</em>'.
	 * @see org.tilewright.model.Document#getConflicts()
	 * @see #getDocument()
	 * @generated
	 */
	public EReference getDocument_Conflicts() {
		return (EReference)documentEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Conflict <em>Conflict</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Conflict</em>'.
	 * @see org.tilewright.model.Conflict
	 * @generated
	 */
	public EClass getConflict() {
		return conflictEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Conflict#getDescription <em>Description</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Description</em>'.
	 * @see org.tilewright.model.Conflict#getDescription()
	 * @see #getConflict()
	 * @generated
	 */
	public EAttribute getConflict_Description() {
		return (EAttribute)conflictEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Conflict#getFeature <em>Feature</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Feature</em>'.
	 * @see org.tilewright.model.Conflict#getFeature()
	 * @see #getConflict()
	 * @generated
	 */
	public EAttribute getConflict_Feature() {
		return (EAttribute)conflictEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Conflict#getItem <em>Item</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Item</em>'.
	 * @see org.tilewright.model.Conflict#getItem()
	 * @see #getConflict()
	 * @generated
	 */
	public EAttribute getConflict_Item() {
		return (EAttribute)conflictEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Conflict#getPath <em>Path</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Path</em>'.
	 * @see org.tilewright.model.Conflict#getPath()
	 * @see #getConflict()
	 * @generated
	 */
	public EAttribute getConflict_Path() {
		return (EAttribute)conflictEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Conflict#getTheirs <em>Theirs</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Theirs</em>'.
	 * @see org.tilewright.model.Conflict#getTheirs()
	 * @see #getConflict()
	 * @generated
	 */
	public EAttribute getConflict_Theirs() {
		return (EAttribute)conflictEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Conflict#getWhere <em>Where</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Where</em>'.
	 * @see org.tilewright.model.Conflict#getWhere()
	 * @see #getConflict()
	 * @generated
	 */
	public EAttribute getConflict_Where() {
		return (EAttribute)conflictEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Conflict#getCells <em>Cells</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cells</em>'.
	 * @see org.tilewright.model.Conflict#getCells()
	 * @see #getConflict()
	 * @generated
	 */
	public EAttribute getConflict_Cells() {
		return (EAttribute)conflictEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Project <em>Project</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Project</em>'.
	 * @see org.tilewright.model.Project
	 * @generated
	 */
	public EClass getProject() {
		return projectEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Project#getName()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_Name() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#getStartScene <em>Start Scene</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Start Scene</em>'.
	 * @see org.tilewright.model.Project#getStartScene()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_StartScene() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#getTitle <em>Title</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Title</em>'.
	 * @see org.tilewright.model.Project#getTitle()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_Title() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#getIcon <em>Icon</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Icon</em>'.
	 * @see org.tilewright.model.Project#getIcon()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_Icon() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#getWidth <em>Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Width</em>'.
	 * @see org.tilewright.model.Project#getWidth()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_Width() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.tilewright.model.Project#getHeight()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_Height() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#isIntegerScale <em>Integer Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Integer Scale</em>'.
	 * @see org.tilewright.model.Project#isIntegerScale()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_IntegerScale() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#isFullscreen <em>Fullscreen</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Fullscreen</em>'.
	 * @see org.tilewright.model.Project#isFullscreen()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_Fullscreen() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Project#getImages <em>Images</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Images</em>'.
	 * @see org.tilewright.model.Project#getImages()
	 * @see #getProject()
	 * @generated
	 */
	public EReference getProject_Images() {
		return (EReference)projectEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Project#getStamps <em>Stamps</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Stamps</em>'.
	 * @see org.tilewright.model.Project#getStamps()
	 * @see #getProject()
	 * @generated
	 */
	public EReference getProject_Stamps() {
		return (EReference)projectEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Project#getPrefabs <em>Prefabs</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Prefabs</em>'.
	 * @see org.tilewright.model.Project#getPrefabs()
	 * @see #getProject()
	 * @generated
	 */
	public EReference getProject_Prefabs() {
		return (EReference)projectEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Project#getActions <em>Actions</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Actions</em>'.
	 * @see org.tilewright.model.Project#getActions()
	 * @see #getProject()
	 * @generated
	 */
	public EReference getProject_Actions() {
		return (EReference)projectEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Project#getIgnoredPairs <em>Ignored Pairs</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Ignored Pairs</em>'.
	 * @see org.tilewright.model.Project#getIgnoredPairs()
	 * @see #getProject()
	 * @generated
	 */
	public EReference getProject_IgnoredPairs() {
		return (EReference)projectEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.InputAction <em>Input Action</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Input Action</em>'.
	 * @see org.tilewright.model.InputAction
	 * @generated
	 */
	public EClass getInputAction() {
		return inputActionEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.InputAction#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.InputAction#getName()
	 * @see #getInputAction()
	 * @generated
	 */
	public EAttribute getInputAction_Name() {
		return (EAttribute)inputActionEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.InputAction#getButtons <em>Buttons</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Buttons</em>'.
	 * @see org.tilewright.model.InputAction#getButtons()
	 * @see #getInputAction()
	 * @generated
	 */
	public EAttribute getInputAction_Buttons() {
		return (EAttribute)inputActionEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.InputAction#getLeft <em>Left</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Left</em>'.
	 * @see org.tilewright.model.InputAction#getLeft()
	 * @see #getInputAction()
	 * @generated
	 */
	public EAttribute getInputAction_Left() {
		return (EAttribute)inputActionEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.InputAction#getRight <em>Right</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Right</em>'.
	 * @see org.tilewright.model.InputAction#getRight()
	 * @see #getInputAction()
	 * @generated
	 */
	public EAttribute getInputAction_Right() {
		return (EAttribute)inputActionEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.InputAction#getUp <em>Up</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Up</em>'.
	 * @see org.tilewright.model.InputAction#getUp()
	 * @see #getInputAction()
	 * @generated
	 */
	public EAttribute getInputAction_Up() {
		return (EAttribute)inputActionEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.InputAction#getDown <em>Down</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Down</em>'.
	 * @see org.tilewright.model.InputAction#getDown()
	 * @see #getInputAction()
	 * @generated
	 */
	public EAttribute getInputAction_Down() {
		return (EAttribute)inputActionEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.IgnoredPair <em>Ignored Pair</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Ignored Pair</em>'.
	 * @see org.tilewright.model.IgnoredPair
	 * @generated
	 */
	public EClass getIgnoredPair() {
		return ignoredPairEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.IgnoredPair#getFirst <em>First</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>First</em>'.
	 * @see org.tilewright.model.IgnoredPair#getFirst()
	 * @see #getIgnoredPair()
	 * @generated
	 */
	public EAttribute getIgnoredPair_First() {
		return (EAttribute)ignoredPairEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.IgnoredPair#getSecond <em>Second</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Second</em>'.
	 * @see org.tilewright.model.IgnoredPair#getSecond()
	 * @see #getIgnoredPair()
	 * @generated
	 */
	public EAttribute getIgnoredPair_Second() {
		return (EAttribute)ignoredPairEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ClassPrefab <em>Class Prefab</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Class Prefab</em>'.
	 * @see org.tilewright.model.ClassPrefab
	 * @generated
	 */
	public EClass getClassPrefab() {
		return classPrefabEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ClassPrefab#getClassName <em>Class Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Class Name</em>'.
	 * @see org.tilewright.model.ClassPrefab#getClassName()
	 * @see #getClassPrefab()
	 * @generated
	 */
	public EAttribute getClassPrefab_ClassName() {
		return (EAttribute)classPrefabEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ClassPrefab#getScene <em>Scene</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Scene</em>'.
	 * @see org.tilewright.model.ClassPrefab#getScene()
	 * @see #getClassPrefab()
	 * @generated
	 */
	public EAttribute getClassPrefab_Scene() {
		return (EAttribute)classPrefabEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Scene <em>Scene</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Scene</em>'.
	 * @see org.tilewright.model.Scene
	 * @generated
	 */
	public EClass getScene() {
		return sceneEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Scene#getPixelsPerUnit <em>Pixels Per Unit</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pixels Per Unit</em>'.
	 * @see org.tilewright.model.Scene#getPixelsPerUnit()
	 * @see #getScene()
	 * @generated
	 */
	public EAttribute getScene_PixelsPerUnit() {
		return (EAttribute)sceneEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Scene#getBackground <em>Background</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Background</em>'.
	 * @see org.tilewright.model.Scene#getBackground()
	 * @see #getScene()
	 * @generated
	 */
	public EAttribute getScene_Background() {
		return (EAttribute)sceneEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Scene#getAmbient <em>Ambient</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ambient</em>'.
	 * @see org.tilewright.model.Scene#getAmbient()
	 * @see #getScene()
	 * @generated
	 */
	public EAttribute getScene_Ambient() {
		return (EAttribute)sceneEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Scene#getParallaxOriginX <em>Parallax Origin X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Parallax Origin X</em>'.
	 * @see org.tilewright.model.Scene#getParallaxOriginX()
	 * @see #getScene()
	 * @generated
	 */
	public EAttribute getScene_ParallaxOriginX() {
		return (EAttribute)sceneEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Scene#getParallaxOriginY <em>Parallax Origin Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Parallax Origin Y</em>'.
	 * @see org.tilewright.model.Scene#getParallaxOriginY()
	 * @see #getScene()
	 * @generated
	 */
	public EAttribute getScene_ParallaxOriginY() {
		return (EAttribute)sceneEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Scene#getRepeatArea <em>Repeat Area</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Repeat Area</em>'.
	 * @see org.tilewright.model.Scene#getRepeatArea()
	 * @see #getScene()
	 * @generated
	 */
	public EAttribute getScene_RepeatArea() {
		return (EAttribute)sceneEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.Scene#getRoot <em>Root</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Root</em>'.
	 * @see org.tilewright.model.Scene#getRoot()
	 * @see #getScene()
	 * @generated
	 */
	public EReference getScene_Root() {
		return (EReference)sceneEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Node <em>Node</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Node</em>'.
	 * @see org.tilewright.model.Node
	 * @generated
	 */
	public EClass getNode() {
		return nodeEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getId <em>Id</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Id</em>'.
	 * @see org.tilewright.model.Node#getId()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Id() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Node#getName()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Name() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getX <em>X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>X</em>'.
	 * @see org.tilewright.model.Node#getX()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_X() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getY <em>Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Y</em>'.
	 * @see org.tilewright.model.Node#getY()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Y() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getZ <em>Z</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Z</em>'.
	 * @see org.tilewright.model.Node#getZ()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Z() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getRotation <em>Rotation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rotation</em>'.
	 * @see org.tilewright.model.Node#getRotation()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Rotation() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getScaleX <em>Scale X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Scale X</em>'.
	 * @see org.tilewright.model.Node#getScaleX()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_ScaleX() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getScaleY <em>Scale Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Scale Y</em>'.
	 * @see org.tilewright.model.Node#getScaleY()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_ScaleY() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#isVisible <em>Visible</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Visible</em>'.
	 * @see org.tilewright.model.Node#isVisible()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Visible() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#isLocked <em>Locked</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Locked</em>'.
	 * @see org.tilewright.model.Node#isLocked()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Locked() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getOpacity <em>Opacity</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Opacity</em>'.
	 * @see org.tilewright.model.Node#getOpacity()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Opacity() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getTint <em>Tint</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tint</em>'.
	 * @see org.tilewright.model.Node#getTint()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Tint() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getBlend <em>Blend</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Blend</em>'.
	 * @see org.tilewright.model.Node#getBlend()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Blend() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getParallaxX <em>Parallax X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Parallax X</em>'.
	 * @see org.tilewright.model.Node#getParallaxX()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_ParallaxX() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getParallaxY <em>Parallax Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Parallax Y</em>'.
	 * @see org.tilewright.model.Node#getParallaxY()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_ParallaxY() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#isScaleByParallax <em>Scale By Parallax</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Scale By Parallax</em>'.
	 * @see org.tilewright.model.Node#isScaleByParallax()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_ScaleByParallax() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#isSortByY <em>Sort By Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sort By Y</em>'.
	 * @see org.tilewright.model.Node#isSortByY()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_SortByY() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Node#getTags <em>Tags</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Tags</em>'.
	 * @see org.tilewright.model.Node#getTags()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Tags() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(17);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.Node#getMaterial <em>Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Material</em>'.
	 * @see org.tilewright.model.Node#getMaterial()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Material() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(18);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Node#getProperties <em>Properties</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Properties</em>'.
	 * @see org.tilewright.model.Node#getProperties()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Properties() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(19);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Node#getComponents <em>Components</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Components</em>'.
	 * @see org.tilewright.model.Node#getComponents()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Components() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(20);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Node#getChildren <em>Children</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Children</em>'.
	 * @see org.tilewright.model.Node#getChildren()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Children() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(21);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Component <em>Component</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Component</em>'.
	 * @see org.tilewright.model.Component
	 * @generated
	 */
	public EClass getComponent() {
		return componentEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.OpaqueComponent <em>Opaque Component</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Opaque Component</em>'.
	 * @see org.tilewright.model.OpaqueComponent
	 * @generated
	 */
	public EClass getOpaqueComponent() {
		return opaqueComponentEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.OpaqueComponent#getXml <em>Xml</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Xml</em>'.
	 * @see org.tilewright.model.OpaqueComponent#getXml()
	 * @see #getOpaqueComponent()
	 * @generated
	 */
	public EAttribute getOpaqueComponent_Xml() {
		return (EAttribute)opaqueComponentEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Tilemap <em>Tilemap</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tilemap</em>'.
	 * @see org.tilewright.model.Tilemap
	 * @generated
	 */
	public EClass getTilemap() {
		return tilemapEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getTileset <em>Tileset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tileset</em>'.
	 * @see org.tilewright.model.Tilemap#getTileset()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Tileset() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCellSize <em>Cell Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Size</em>'.
	 * @see org.tilewright.model.Tilemap#getCellSize()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_CellSize() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getBounds <em>Bounds</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bounds</em>'.
	 * @see org.tilewright.model.Tilemap#getBounds()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Bounds() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#isGrowAsPainted <em>Grow As Painted</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Grow As Painted</em>'.
	 * @see org.tilewright.model.Tilemap#isGrowAsPainted()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_GrowAsPainted() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#isFilledBeyondBounds <em>Filled Beyond Bounds</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Filled Beyond Bounds</em>'.
	 * @see org.tilewright.model.Tilemap#isFilledBeyondBounds()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_FilledBeyondBounds() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getKind <em>Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Kind</em>'.
	 * @see org.tilewright.model.Tilemap#getKind()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Kind() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getWallHeight <em>Wall Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wall Height</em>'.
	 * @see org.tilewright.model.Tilemap#getWallHeight()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_WallHeight() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCapTexture <em>Cap Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cap Texture</em>'.
	 * @see org.tilewright.model.Tilemap#getCapTexture()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_CapTexture() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCapMask <em>Cap Mask</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cap Mask</em>'.
	 * @see org.tilewright.model.Tilemap#getCapMask()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_CapMask() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCapOutline <em>Cap Outline</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cap Outline</em>'.
	 * @see org.tilewright.model.Tilemap#getCapOutline()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_CapOutline() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getDrawOrder <em>Draw Order</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Draw Order</em>'.
	 * @see org.tilewright.model.Tilemap#getDrawOrder()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_DrawOrder() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getShadows <em>Shadows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shadows</em>'.
	 * @see org.tilewright.model.Tilemap#getShadows()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Shadows() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#isCollidable <em>Collidable</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Collidable</em>'.
	 * @see org.tilewright.model.Tilemap#isCollidable()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Collidable() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getPhysicsLayer <em>Physics Layer</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Physics Layer</em>'.
	 * @see org.tilewright.model.Tilemap#getPhysicsLayer()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_PhysicsLayer() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getPhysicsMask <em>Physics Mask</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Physics Mask</em>'.
	 * @see org.tilewright.model.Tilemap#getPhysicsMask()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_PhysicsMask() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getFriction <em>Friction</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Friction</em>'.
	 * @see org.tilewright.model.Tilemap#getFriction()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Friction() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getBounce <em>Bounce</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bounce</em>'.
	 * @see org.tilewright.model.Tilemap#getBounce()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Bounce() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCollisionInset <em>Collision Inset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Collision Inset</em>'.
	 * @see org.tilewright.model.Tilemap#getCollisionInset()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_CollisionInset() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(17);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCollisionOffsetX <em>Collision Offset X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Collision Offset X</em>'.
	 * @see org.tilewright.model.Tilemap#getCollisionOffsetX()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_CollisionOffsetX() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(18);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCollisionOffsetY <em>Collision Offset Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Collision Offset Y</em>'.
	 * @see org.tilewright.model.Tilemap#getCollisionOffsetY()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_CollisionOffsetY() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(19);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.Tilemap#getGrid <em>Grid</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Grid</em>'.
	 * @see org.tilewright.model.Tilemap#getGrid()
	 * @see #getTilemap()
	 * @generated
	 */
	public EReference getTilemap_Grid() {
		return (EReference)tilemapEClass.getEStructuralFeatures().get(20);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tilemap#getSlots <em>Slots</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Slots</em>'.
	 * @see org.tilewright.model.Tilemap#getSlots()
	 * @see #getTilemap()
	 * @generated
	 */
	public EReference getTilemap_Slots() {
		return (EReference)tilemapEClass.getEStructuralFeatures().get(21);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCells <em>Cells</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cells</em>'.
	 * @see org.tilewright.model.Tilemap#getCells()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Cells() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(22);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tilemap#getTerrainSlots <em>Terrain Slots</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Terrain Slots</em>'.
	 * @see org.tilewright.model.Tilemap#getTerrainSlots()
	 * @see #getTilemap()
	 * @generated
	 */
	public EReference getTilemap_TerrainSlots() {
		return (EReference)tilemapEClass.getEStructuralFeatures().get(23);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getPainted <em>Painted</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Painted</em>'.
	 * @see org.tilewright.model.Tilemap#getPainted()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Painted() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(24);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Slot <em>Slot</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Slot</em>'.
	 * @see org.tilewright.model.Slot
	 * @generated
	 */
	public EClass getSlot() {
		return slotEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Slot#getTileset <em>Tileset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tileset</em>'.
	 * @see org.tilewright.model.Slot#getTileset()
	 * @see #getSlot()
	 * @generated
	 */
	public EAttribute getSlot_Tileset() {
		return (EAttribute)slotEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Slot#getSheet <em>Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sheet</em>'.
	 * @see org.tilewright.model.Slot#getSheet()
	 * @see #getSlot()
	 * @generated
	 */
	public EAttribute getSlot_Sheet() {
		return (EAttribute)slotEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.TerrainSlot <em>Terrain Slot</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Terrain Slot</em>'.
	 * @see org.tilewright.model.TerrainSlot
	 * @generated
	 */
	public EClass getTerrainSlot() {
		return terrainSlotEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TerrainSlot#getTileset <em>Tileset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tileset</em>'.
	 * @see org.tilewright.model.TerrainSlot#getTileset()
	 * @see #getTerrainSlot()
	 * @generated
	 */
	public EAttribute getTerrainSlot_Tileset() {
		return (EAttribute)terrainSlotEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TerrainSlot#getTerrain <em>Terrain</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Terrain</em>'.
	 * @see org.tilewright.model.TerrainSlot#getTerrain()
	 * @see #getTerrainSlot()
	 * @generated
	 */
	public EAttribute getTerrainSlot_Terrain() {
		return (EAttribute)terrainSlotEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Grid <em>Grid</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Grid</em>'.
	 * @see org.tilewright.model.Grid
	 * @generated
	 */
	public EClass getGrid() {
		return gridEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getShape <em>Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shape</em>'.
	 * @see org.tilewright.model.Grid#getShape()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_Shape() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getCellWidth <em>Cell Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Width</em>'.
	 * @see org.tilewright.model.Grid#getCellWidth()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_CellWidth() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getCellHeight <em>Cell Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Height</em>'.
	 * @see org.tilewright.model.Grid#getCellHeight()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_CellHeight() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getRenderOrder <em>Render Order</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Render Order</em>'.
	 * @see org.tilewright.model.Grid#getRenderOrder()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_RenderOrder() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getStagger <em>Stagger</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Stagger</em>'.
	 * @see org.tilewright.model.Grid#getStagger()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_Stagger() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getSideLength <em>Side Length</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Length</em>'.
	 * @see org.tilewright.model.Grid#getSideLength()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_SideLength() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getColumnStepX <em>Column Step X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Column Step X</em>'.
	 * @see org.tilewright.model.Grid#getColumnStepX()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_ColumnStepX() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getColumnStepY <em>Column Step Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Column Step Y</em>'.
	 * @see org.tilewright.model.Grid#getColumnStepY()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_ColumnStepY() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getRowStepX <em>Row Step X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Row Step X</em>'.
	 * @see org.tilewright.model.Grid#getRowStepX()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_RowStepX() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getRowStepY <em>Row Step Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Row Step Y</em>'.
	 * @see org.tilewright.model.Grid#getRowStepY()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_RowStepY() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#isBackToFront <em>Back To Front</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back To Front</em>'.
	 * @see org.tilewright.model.Grid#isBackToFront()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_BackToFront() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Tileset <em>Tileset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tileset</em>'.
	 * @see org.tilewright.model.Tileset
	 * @generated
	 */
	public EClass getTileset() {
		return tilesetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tileset#getId <em>Id</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Id</em>'.
	 * @see org.tilewright.model.Tileset#getId()
	 * @see #getTileset()
	 * @generated
	 */
	public EAttribute getTileset_Id() {
		return (EAttribute)tilesetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tileset#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Tileset#getName()
	 * @see #getTileset()
	 * @generated
	 */
	public EAttribute getTileset_Name() {
		return (EAttribute)tilesetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tileset#getSource <em>Source</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Source</em>'.
	 * @see org.tilewright.model.Tileset#getSource()
	 * @see #getTileset()
	 * @generated
	 */
	public EAttribute getTileset_Source() {
		return (EAttribute)tilesetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tileset#getScript <em>Script</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Script</em>'.
	 * @see org.tilewright.model.Tileset#getScript()
	 * @see #getTileset()
	 * @generated
	 */
	public EAttribute getTileset_Script() {
		return (EAttribute)tilesetEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.Tileset#getGrid <em>Grid</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Grid</em>'.
	 * @see org.tilewright.model.Tileset#getGrid()
	 * @see #getTileset()
	 * @generated
	 */
	public EReference getTileset_Grid() {
		return (EReference)tilesetEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tileset#getSheets <em>Sheets</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Sheets</em>'.
	 * @see org.tilewright.model.Tileset#getSheets()
	 * @see #getTileset()
	 * @generated
	 */
	public EReference getTileset_Sheets() {
		return (EReference)tilesetEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tileset#getTerrains <em>Terrains</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Terrains</em>'.
	 * @see org.tilewright.model.Tileset#getTerrains()
	 * @see #getTileset()
	 * @generated
	 */
	public EReference getTileset_Terrains() {
		return (EReference)tilesetEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tileset#getWangSets <em>Wang Sets</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Wang Sets</em>'.
	 * @see org.tilewright.model.Tileset#getWangSets()
	 * @see #getTileset()
	 * @generated
	 */
	public EReference getTileset_WangSets() {
		return (EReference)tilesetEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tileset#getProperties <em>Properties</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Properties</em>'.
	 * @see org.tilewright.model.Tileset#getProperties()
	 * @see #getTileset()
	 * @generated
	 */
	public EReference getTileset_Properties() {
		return (EReference)tilesetEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.TilesetPart <em>Tileset Part</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tileset Part</em>'.
	 * @see org.tilewright.model.TilesetPart
	 * @generated
	 */
	public EClass getTilesetPart() {
		return tilesetPartEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TilesetPart#getId <em>Id</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Id</em>'.
	 * @see org.tilewright.model.TilesetPart#getId()
	 * @see #getTilesetPart()
	 * @generated
	 */
	public EAttribute getTilesetPart_Id() {
		return (EAttribute)tilesetPartEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TilesetPart#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.TilesetPart#getName()
	 * @see #getTilesetPart()
	 * @generated
	 */
	public EAttribute getTilesetPart_Name() {
		return (EAttribute)tilesetPartEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Sheet <em>Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Sheet</em>'.
	 * @see org.tilewright.model.Sheet
	 * @generated
	 */
	public EClass getSheet() {
		return sheetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sheet#getOffsetX <em>Offset X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset X</em>'.
	 * @see org.tilewright.model.Sheet#getOffsetX()
	 * @see #getSheet()
	 * @generated
	 */
	public EAttribute getSheet_OffsetX() {
		return (EAttribute)sheetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sheet#getOffsetY <em>Offset Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset Y</em>'.
	 * @see org.tilewright.model.Sheet#getOffsetY()
	 * @see #getSheet()
	 * @generated
	 */
	public EAttribute getSheet_OffsetY() {
		return (EAttribute)sheetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sheet#getRenderSize <em>Render Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Render Size</em>'.
	 * @see org.tilewright.model.Sheet#getRenderSize()
	 * @see #getSheet()
	 * @generated
	 */
	public EAttribute getSheet_RenderSize() {
		return (EAttribute)sheetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sheet#getFillMode <em>Fill Mode</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Fill Mode</em>'.
	 * @see org.tilewright.model.Sheet#getFillMode()
	 * @see #getSheet()
	 * @generated
	 */
	public EAttribute getSheet_FillMode() {
		return (EAttribute)sheetEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Sheet#getTiles <em>Tiles</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Tiles</em>'.
	 * @see org.tilewright.model.Sheet#getTiles()
	 * @see #getSheet()
	 * @generated
	 */
	public EReference getSheet_Tiles() {
		return (EReference)sheetEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Sheet#getGroups <em>Groups</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Groups</em>'.
	 * @see org.tilewright.model.Sheet#getGroups()
	 * @see #getSheet()
	 * @generated
	 */
	public EReference getSheet_Groups() {
		return (EReference)sheetEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.GridSheet <em>Grid Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Grid Sheet</em>'.
	 * @see org.tilewright.model.GridSheet
	 * @generated
	 */
	public EClass getGridSheet() {
		return gridSheetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.tilewright.model.GridSheet#getImage()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Image() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getTileWidth <em>Tile Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tile Width</em>'.
	 * @see org.tilewright.model.GridSheet#getTileWidth()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_TileWidth() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getTileHeight <em>Tile Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tile Height</em>'.
	 * @see org.tilewright.model.GridSheet#getTileHeight()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_TileHeight() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getColumns <em>Columns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Columns</em>'.
	 * @see org.tilewright.model.GridSheet#getColumns()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Columns() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getRows <em>Rows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rows</em>'.
	 * @see org.tilewright.model.GridSheet#getRows()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Rows() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getMargin <em>Margin</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Margin</em>'.
	 * @see org.tilewright.model.GridSheet#getMargin()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Margin() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getSpacing <em>Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Spacing</em>'.
	 * @see org.tilewright.model.GridSheet#getSpacing()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Spacing() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getTransparentColor <em>Transparent Color</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Transparent Color</em>'.
	 * @see org.tilewright.model.GridSheet#getTransparentColor()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_TransparentColor() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#isNumbered <em>Numbered</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Numbered</em>'.
	 * @see org.tilewright.model.GridSheet#isNumbered()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Numbered() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ImageCollection <em>Image Collection</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Image Collection</em>'.
	 * @see org.tilewright.model.ImageCollection
	 * @generated
	 */
	public EClass getImageCollection() {
		return imageCollectionEClass;
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.ImageCollection#getPictures <em>Pictures</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Pictures</em>'.
	 * @see org.tilewright.model.ImageCollection#getPictures()
	 * @see #getImageCollection()
	 * @generated
	 */
	public EReference getImageCollection_Pictures() {
		return (EReference)imageCollectionEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Picture <em>Picture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Picture</em>'.
	 * @see org.tilewright.model.Picture
	 * @generated
	 */
	public EClass getPicture() {
		return pictureEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getNumber <em>Number</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Number</em>'.
	 * @see org.tilewright.model.Picture#getNumber()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Number() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.tilewright.model.Picture#getImage()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Image() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getX <em>X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>X</em>'.
	 * @see org.tilewright.model.Picture#getX()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_X() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getY <em>Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Y</em>'.
	 * @see org.tilewright.model.Picture#getY()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Y() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getWidth <em>Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Width</em>'.
	 * @see org.tilewright.model.Picture#getWidth()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Width() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.tilewright.model.Picture#getHeight()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Height() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.AsepriteSheet <em>Aseprite Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Aseprite Sheet</em>'.
	 * @see org.tilewright.model.AsepriteSheet
	 * @generated
	 */
	public EClass getAsepriteSheet() {
		return asepriteSheetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteSheet#getNumber <em>Number</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Number</em>'.
	 * @see org.tilewright.model.AsepriteSheet#getNumber()
	 * @see #getAsepriteSheet()
	 * @generated
	 */
	public EAttribute getAsepriteSheet_Number() {
		return (EAttribute)asepriteSheetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteSheet#getTileWidth <em>Tile Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tile Width</em>'.
	 * @see org.tilewright.model.AsepriteSheet#getTileWidth()
	 * @see #getAsepriteSheet()
	 * @generated
	 */
	public EAttribute getAsepriteSheet_TileWidth() {
		return (EAttribute)asepriteSheetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteSheet#getTileHeight <em>Tile Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tile Height</em>'.
	 * @see org.tilewright.model.AsepriteSheet#getTileHeight()
	 * @see #getAsepriteSheet()
	 * @generated
	 */
	public EAttribute getAsepriteSheet_TileHeight() {
		return (EAttribute)asepriteSheetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteSheet#getCount <em>Count</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Count</em>'.
	 * @see org.tilewright.model.AsepriteSheet#getCount()
	 * @see #getAsepriteSheet()
	 * @generated
	 */
	public EAttribute getAsepriteSheet_Count() {
		return (EAttribute)asepriteSheetEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.AsepriteSheet#getSeen <em>Seen</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Seen</em>'.
	 * @see org.tilewright.model.AsepriteSheet#getSeen()
	 * @see #getAsepriteSheet()
	 * @generated
	 */
	public EAttribute getAsepriteSheet_Seen() {
		return (EAttribute)asepriteSheetEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ColorSheet <em>Color Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Color Sheet</em>'.
	 * @see org.tilewright.model.ColorSheet
	 * @generated
	 */
	public EClass getColorSheet() {
		return colorSheetEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.BakedSheet <em>Baked Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Baked Sheet</em>'.
	 * @see org.tilewright.model.BakedSheet
	 * @generated
	 */
	public EClass getBakedSheet() {
		return bakedSheetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.BakedSheet#getColor <em>Color</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Color</em>'.
	 * @see org.tilewright.model.BakedSheet#getColor()
	 * @see #getBakedSheet()
	 * @generated
	 */
	public EAttribute getBakedSheet_Color() {
		return (EAttribute)bakedSheetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.BakedSheet#isJoinsEmpty <em>Joins Empty</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Joins Empty</em>'.
	 * @see org.tilewright.model.BakedSheet#isJoinsEmpty()
	 * @see #getBakedSheet()
	 * @generated
	 */
	public EAttribute getBakedSheet_JoinsEmpty() {
		return (EAttribute)bakedSheetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.BakedSheet#getJoins <em>Joins</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Joins</em>'.
	 * @see org.tilewright.model.BakedSheet#getJoins()
	 * @see #getBakedSheet()
	 * @generated
	 */
	public EAttribute getBakedSheet_Joins() {
		return (EAttribute)bakedSheetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.BlockSheet <em>Block Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Block Sheet</em>'.
	 * @see org.tilewright.model.BlockSheet
	 * @generated
	 */
	public EClass getBlockSheet() {
		return blockSheetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.BlockSheet#getKind <em>Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Kind</em>'.
	 * @see org.tilewright.model.BlockSheet#getKind()
	 * @see #getBlockSheet()
	 * @generated
	 */
	public EAttribute getBlockSheet_Kind() {
		return (EAttribute)blockSheetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.BlockSheet#getRate <em>Rate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rate</em>'.
	 * @see org.tilewright.model.BlockSheet#getRate()
	 * @see #getBlockSheet()
	 * @generated
	 */
	public EAttribute getBlockSheet_Rate() {
		return (EAttribute)blockSheetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.BlockSheet#getPlayback <em>Playback</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Playback</em>'.
	 * @see org.tilewright.model.BlockSheet#getPlayback()
	 * @see #getBlockSheet()
	 * @generated
	 */
	public EAttribute getBlockSheet_Playback() {
		return (EAttribute)blockSheetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.BlockSheet#getPictures <em>Pictures</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Pictures</em>'.
	 * @see org.tilewright.model.BlockSheet#getPictures()
	 * @see #getBlockSheet()
	 * @generated
	 */
	public EReference getBlockSheet_Pictures() {
		return (EReference)blockSheetEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.BlockPicture <em>Block Picture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Block Picture</em>'.
	 * @see org.tilewright.model.BlockPicture
	 * @generated
	 */
	public EClass getBlockPicture() {
		return blockPictureEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.BlockPicture#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.tilewright.model.BlockPicture#getImage()
	 * @see #getBlockPicture()
	 * @generated
	 */
	public EAttribute getBlockPicture_Image() {
		return (EAttribute)blockPictureEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.BlockPicture#getFrame <em>Frame</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Frame</em>'.
	 * @see org.tilewright.model.BlockPicture#getFrame()
	 * @see #getBlockPicture()
	 * @generated
	 */
	public EAttribute getBlockPicture_Frame() {
		return (EAttribute)blockPictureEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.MaskSheet <em>Mask Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Mask Sheet</em>'.
	 * @see org.tilewright.model.MaskSheet
	 * @generated
	 */
	public EClass getMaskSheet() {
		return maskSheetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.MaskSheet#getMask <em>Mask</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Mask</em>'.
	 * @see org.tilewright.model.MaskSheet#getMask()
	 * @see #getMaskSheet()
	 * @generated
	 */
	public EAttribute getMaskSheet_Mask() {
		return (EAttribute)maskSheetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.MaskSheet#getOutline <em>Outline</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Outline</em>'.
	 * @see org.tilewright.model.MaskSheet#getOutline()
	 * @see #getMaskSheet()
	 * @generated
	 */
	public EAttribute getMaskSheet_Outline() {
		return (EAttribute)maskSheetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.MaskSheet#getTextures <em>Textures</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Textures</em>'.
	 * @see org.tilewright.model.MaskSheet#getTextures()
	 * @see #getMaskSheet()
	 * @generated
	 */
	public EReference getMaskSheet_Textures() {
		return (EReference)maskSheetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.MaskTexture <em>Mask Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Mask Texture</em>'.
	 * @see org.tilewright.model.MaskTexture
	 * @generated
	 */
	public EClass getMaskTexture() {
		return maskTextureEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.MaskTexture#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.tilewright.model.MaskTexture#getImage()
	 * @see #getMaskTexture()
	 * @generated
	 */
	public EAttribute getMaskTexture_Image() {
		return (EAttribute)maskTextureEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.MaskTexture#getWeight <em>Weight</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Weight</em>'.
	 * @see org.tilewright.model.MaskTexture#getWeight()
	 * @see #getMaskTexture()
	 * @generated
	 */
	public EAttribute getMaskTexture_Weight() {
		return (EAttribute)maskTextureEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Tile <em>Tile</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tile</em>'.
	 * @see org.tilewright.model.Tile
	 * @generated
	 */
	public EClass getTile() {
		return tileEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getAddress <em>Address</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Address</em>'.
	 * @see org.tilewright.model.Tile#getAddress()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Address() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Tile#getName()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Name() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getPriority <em>Priority</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Priority</em>'.
	 * @see org.tilewright.model.Tile#getPriority()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Priority() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getSortOffset <em>Sort Offset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sort Offset</em>'.
	 * @see org.tilewright.model.Tile#getSortOffset()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_SortOffset() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getCollision <em>Collision</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Collision</em>'.
	 * @see org.tilewright.model.Tile#getCollision()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Collision() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getRectX <em>Rect X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rect X</em>'.
	 * @see org.tilewright.model.Tile#getRectX()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_RectX() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getRectY <em>Rect Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rect Y</em>'.
	 * @see org.tilewright.model.Tile#getRectY()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_RectY() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getRectWidth <em>Rect Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rect Width</em>'.
	 * @see org.tilewright.model.Tile#getRectWidth()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_RectWidth() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getRectHeight <em>Rect Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rect Height</em>'.
	 * @see org.tilewright.model.Tile#getRectHeight()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_RectHeight() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getRole <em>Role</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Role</em>'.
	 * @see org.tilewright.model.Tile#getRole()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Role() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getOneWayAngle <em>One Way Angle</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>One Way Angle</em>'.
	 * @see org.tilewright.model.Tile#getOneWayAngle()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_OneWayAngle() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getAreaName <em>Area Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Area Name</em>'.
	 * @see org.tilewright.model.Tile#getAreaName()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_AreaName() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#isOwnSurface <em>Own Surface</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Own Surface</em>'.
	 * @see org.tilewright.model.Tile#isOwnSurface()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_OwnSurface() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getFriction <em>Friction</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Friction</em>'.
	 * @see org.tilewright.model.Tile#getFriction()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Friction() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getBounciness <em>Bounciness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bounciness</em>'.
	 * @see org.tilewright.model.Tile#getBounciness()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Bounciness() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getCollisionScale <em>Collision Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Collision Scale</em>'.
	 * @see org.tilewright.model.Tile#getCollisionScale()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_CollisionScale() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getSpanColumns <em>Span Columns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Span Columns</em>'.
	 * @see org.tilewright.model.Tile#getSpanColumns()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_SpanColumns() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getSpanRows <em>Span Rows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Span Rows</em>'.
	 * @see org.tilewright.model.Tile#getSpanRows()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_SpanRows() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(17);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getOffsetX <em>Offset X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset X</em>'.
	 * @see org.tilewright.model.Tile#getOffsetX()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_OffsetX() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(18);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getOffsetY <em>Offset Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset Y</em>'.
	 * @see org.tilewright.model.Tile#getOffsetY()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_OffsetY() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(19);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getRate <em>Rate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rate</em>'.
	 * @see org.tilewright.model.Tile#getRate()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Rate() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(20);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getPlayback <em>Playback</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Playback</em>'.
	 * @see org.tilewright.model.Tile#getPlayback()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Playback() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(21);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getOverlayColor <em>Overlay Color</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Overlay Color</em>'.
	 * @see org.tilewright.model.Tile#getOverlayColor()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_OverlayColor() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(22);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Tile#getTags <em>Tags</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Tags</em>'.
	 * @see org.tilewright.model.Tile#getTags()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Tags() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(23);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Tile#getOutlines <em>Outlines</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Outlines</em>'.
	 * @see org.tilewright.model.Tile#getOutlines()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Outlines() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(24);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Tile#getOccluders <em>Occluders</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Occluders</em>'.
	 * @see org.tilewright.model.Tile#getOccluders()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Occluders() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(25);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Tile#getNavigation <em>Navigation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Navigation</em>'.
	 * @see org.tilewright.model.Tile#getNavigation()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Navigation() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(26);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tile#getFrames <em>Frames</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Frames</em>'.
	 * @see org.tilewright.model.Tile#getFrames()
	 * @see #getTile()
	 * @generated
	 */
	public EReference getTile_Frames() {
		return (EReference)tileEClass.getEStructuralFeatures().get(27);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tile#getProperties <em>Properties</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Properties</em>'.
	 * @see org.tilewright.model.Tile#getProperties()
	 * @see #getTile()
	 * @generated
	 */
	public EReference getTile_Properties() {
		return (EReference)tileEClass.getEStructuralFeatures().get(28);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.TileFrame <em>Tile Frame</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tile Frame</em>'.
	 * @see org.tilewright.model.TileFrame
	 * @generated
	 */
	public EClass getTileFrame() {
		return tileFrameEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileFrame#getAddress <em>Address</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Address</em>'.
	 * @see org.tilewright.model.TileFrame#getAddress()
	 * @see #getTileFrame()
	 * @generated
	 */
	public EAttribute getTileFrame_Address() {
		return (EAttribute)tileFrameEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileFrame#getDuration <em>Duration</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Duration</em>'.
	 * @see org.tilewright.model.TileFrame#getDuration()
	 * @see #getTileFrame()
	 * @generated
	 */
	public EAttribute getTileFrame_Duration() {
		return (EAttribute)tileFrameEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.TileGroup <em>Tile Group</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tile Group</em>'.
	 * @see org.tilewright.model.TileGroup
	 * @generated
	 */
	public EClass getTileGroup() {
		return tileGroupEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileGroup#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.TileGroup#getName()
	 * @see #getTileGroup()
	 * @generated
	 */
	public EAttribute getTileGroup_Name() {
		return (EAttribute)tileGroupEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileGroup#getTiles <em>Tiles</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tiles</em>'.
	 * @see org.tilewright.model.TileGroup#getTiles()
	 * @see #getTileGroup()
	 * @generated
	 */
	public EAttribute getTileGroup_Tiles() {
		return (EAttribute)tileGroupEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileGroup#getIcon <em>Icon</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Icon</em>'.
	 * @see org.tilewright.model.TileGroup#getIcon()
	 * @see #getTileGroup()
	 * @generated
	 */
	public EAttribute getTileGroup_Icon() {
		return (EAttribute)tileGroupEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Terrain <em>Terrain</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Terrain</em>'.
	 * @see org.tilewright.model.Terrain
	 * @generated
	 */
	public EClass getTerrain() {
		return terrainEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Terrain#getColor <em>Color</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Color</em>'.
	 * @see org.tilewright.model.Terrain#getColor()
	 * @see #getTerrain()
	 * @generated
	 */
	public EAttribute getTerrain_Color() {
		return (EAttribute)terrainEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Terrain#isJoinsEmpty <em>Joins Empty</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Joins Empty</em>'.
	 * @see org.tilewright.model.Terrain#isJoinsEmpty()
	 * @see #getTerrain()
	 * @generated
	 */
	public EAttribute getTerrain_JoinsEmpty() {
		return (EAttribute)terrainEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Terrain#getJoins <em>Joins</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Joins</em>'.
	 * @see org.tilewright.model.Terrain#getJoins()
	 * @see #getTerrain()
	 * @generated
	 */
	public EAttribute getTerrain_Joins() {
		return (EAttribute)terrainEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Terrain#getProperties <em>Properties</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Properties</em>'.
	 * @see org.tilewright.model.Terrain#getProperties()
	 * @see #getTerrain()
	 * @generated
	 */
	public EReference getTerrain_Properties() {
		return (EReference)terrainEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.TileTurning <em>Tile Turning</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tile Turning</em>'.
	 * @see org.tilewright.model.TileTurning
	 * @generated
	 */
	public EClass getTileTurning() {
		return tileTurningEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileTurning#isMayFlipX <em>May Flip X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>May Flip X</em>'.
	 * @see org.tilewright.model.TileTurning#isMayFlipX()
	 * @see #getTileTurning()
	 * @generated
	 */
	public EAttribute getTileTurning_MayFlipX() {
		return (EAttribute)tileTurningEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileTurning#isMayFlipY <em>May Flip Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>May Flip Y</em>'.
	 * @see org.tilewright.model.TileTurning#isMayFlipY()
	 * @see #getTileTurning()
	 * @generated
	 */
	public EAttribute getTileTurning_MayFlipY() {
		return (EAttribute)tileTurningEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileTurning#isMayTurn <em>May Turn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>May Turn</em>'.
	 * @see org.tilewright.model.TileTurning#isMayTurn()
	 * @see #getTileTurning()
	 * @generated
	 */
	public EAttribute getTileTurning_MayTurn() {
		return (EAttribute)tileTurningEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileTurning#isPreferUpright <em>Prefer Upright</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Prefer Upright</em>'.
	 * @see org.tilewright.model.TileTurning#isPreferUpright()
	 * @see #getTileTurning()
	 * @generated
	 */
	public EAttribute getTileTurning_PreferUpright() {
		return (EAttribute)tileTurningEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.RuleTerrain <em>Rule Terrain</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Rule Terrain</em>'.
	 * @see org.tilewright.model.RuleTerrain
	 * @generated
	 */
	public EClass getRuleTerrain() {
		return ruleTerrainEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RuleTerrain#getMode <em>Mode</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Mode</em>'.
	 * @see org.tilewright.model.RuleTerrain#getMode()
	 * @see #getRuleTerrain()
	 * @generated
	 */
	public EAttribute getRuleTerrain_Mode() {
		return (EAttribute)ruleTerrainEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RuleTerrain#getFallback <em>Fallback</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Fallback</em>'.
	 * @see org.tilewright.model.RuleTerrain#getFallback()
	 * @see #getRuleTerrain()
	 * @generated
	 */
	public EAttribute getRuleTerrain_Fallback() {
		return (EAttribute)ruleTerrainEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RuleTerrain#getIconSheet <em>Icon Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Icon Sheet</em>'.
	 * @see org.tilewright.model.RuleTerrain#getIconSheet()
	 * @see #getRuleTerrain()
	 * @generated
	 */
	public EAttribute getRuleTerrain_IconSheet() {
		return (EAttribute)ruleTerrainEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RuleTerrain#getIconAddress <em>Icon Address</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Icon Address</em>'.
	 * @see org.tilewright.model.RuleTerrain#getIconAddress()
	 * @see #getRuleTerrain()
	 * @generated
	 */
	public EAttribute getRuleTerrain_IconAddress() {
		return (EAttribute)ruleTerrainEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.RuleTerrain#getRules <em>Rules</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Rules</em>'.
	 * @see org.tilewright.model.RuleTerrain#getRules()
	 * @see #getRuleTerrain()
	 * @generated
	 */
	public EReference getRuleTerrain_Rules() {
		return (EReference)ruleTerrainEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.RuleTerrain#getFlipsAndTurns <em>Flips And Turns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Flips And Turns</em>'.
	 * @see org.tilewright.model.RuleTerrain#getFlipsAndTurns()
	 * @see #getRuleTerrain()
	 * @generated
	 */
	public EReference getRuleTerrain_FlipsAndTurns() {
		return (EReference)ruleTerrainEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.TileUse <em>Tile Use</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tile Use</em>'.
	 * @see org.tilewright.model.TileUse
	 * @generated
	 */
	public EClass getTileUse() {
		return tileUseEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileUse#getSheet <em>Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sheet</em>'.
	 * @see org.tilewright.model.TileUse#getSheet()
	 * @see #getTileUse()
	 * @generated
	 */
	public EAttribute getTileUse_Sheet() {
		return (EAttribute)tileUseEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TileUse#getAddress <em>Address</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Address</em>'.
	 * @see org.tilewright.model.TileUse#getAddress()
	 * @see #getTileUse()
	 * @generated
	 */
	public EAttribute getTileUse_Address() {
		return (EAttribute)tileUseEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Rule <em>Rule</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Rule</em>'.
	 * @see org.tilewright.model.Rule
	 * @generated
	 */
	public EClass getRule() {
		return ruleEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Rule#getMask <em>Mask</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Mask</em>'.
	 * @see org.tilewright.model.Rule#getMask()
	 * @see #getRule()
	 * @generated
	 */
	public EAttribute getRule_Mask() {
		return (EAttribute)ruleEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Rule#getIgnore <em>Ignore</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ignore</em>'.
	 * @see org.tilewright.model.Rule#getIgnore()
	 * @see #getRule()
	 * @generated
	 */
	public EAttribute getRule_Ignore() {
		return (EAttribute)ruleEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.WangSet <em>Wang Set</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Wang Set</em>'.
	 * @see org.tilewright.model.WangSet
	 * @generated
	 */
	public EClass getWangSet() {
		return wangSetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangSet#getKind <em>Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Kind</em>'.
	 * @see org.tilewright.model.WangSet#getKind()
	 * @see #getWangSet()
	 * @generated
	 */
	public EAttribute getWangSet_Kind() {
		return (EAttribute)wangSetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.WangSet#getTerrains <em>Terrains</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Terrains</em>'.
	 * @see org.tilewright.model.WangSet#getTerrains()
	 * @see #getWangSet()
	 * @generated
	 */
	public EReference getWangSet_Terrains() {
		return (EReference)wangSetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.WangSet#getTiles <em>Tiles</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Tiles</em>'.
	 * @see org.tilewright.model.WangSet#getTiles()
	 * @see #getWangSet()
	 * @generated
	 */
	public EReference getWangSet_Tiles() {
		return (EReference)wangSetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.WangSet#getProperties <em>Properties</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Properties</em>'.
	 * @see org.tilewright.model.WangSet#getProperties()
	 * @see #getWangSet()
	 * @generated
	 */
	public EReference getWangSet_Properties() {
		return (EReference)wangSetEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.WangSet#getFlipsAndTurns <em>Flips And Turns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Flips And Turns</em>'.
	 * @see org.tilewright.model.WangSet#getFlipsAndTurns()
	 * @see #getWangSet()
	 * @generated
	 */
	public EReference getWangSet_FlipsAndTurns() {
		return (EReference)wangSetEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.WangTerrain <em>Wang Terrain</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Wang Terrain</em>'.
	 * @see org.tilewright.model.WangTerrain
	 * @generated
	 */
	public EClass getWangTerrain() {
		return wangTerrainEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangTerrain#getProbability <em>Probability</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Probability</em>'.
	 * @see org.tilewright.model.WangTerrain#getProbability()
	 * @see #getWangTerrain()
	 * @generated
	 */
	public EAttribute getWangTerrain_Probability() {
		return (EAttribute)wangTerrainEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.WangTile <em>Wang Tile</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Wang Tile</em>'.
	 * @see org.tilewright.model.WangTile
	 * @generated
	 */
	public EClass getWangTile() {
		return wangTileEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangTile#getNorth <em>North</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>North</em>'.
	 * @see org.tilewright.model.WangTile#getNorth()
	 * @see #getWangTile()
	 * @generated
	 */
	public EAttribute getWangTile_North() {
		return (EAttribute)wangTileEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangTile#getNorthEast <em>North East</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>North East</em>'.
	 * @see org.tilewright.model.WangTile#getNorthEast()
	 * @see #getWangTile()
	 * @generated
	 */
	public EAttribute getWangTile_NorthEast() {
		return (EAttribute)wangTileEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangTile#getEast <em>East</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>East</em>'.
	 * @see org.tilewright.model.WangTile#getEast()
	 * @see #getWangTile()
	 * @generated
	 */
	public EAttribute getWangTile_East() {
		return (EAttribute)wangTileEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangTile#getSouthEast <em>South East</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>South East</em>'.
	 * @see org.tilewright.model.WangTile#getSouthEast()
	 * @see #getWangTile()
	 * @generated
	 */
	public EAttribute getWangTile_SouthEast() {
		return (EAttribute)wangTileEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangTile#getSouth <em>South</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>South</em>'.
	 * @see org.tilewright.model.WangTile#getSouth()
	 * @see #getWangTile()
	 * @generated
	 */
	public EAttribute getWangTile_South() {
		return (EAttribute)wangTileEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangTile#getSouthWest <em>South West</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>South West</em>'.
	 * @see org.tilewright.model.WangTile#getSouthWest()
	 * @see #getWangTile()
	 * @generated
	 */
	public EAttribute getWangTile_SouthWest() {
		return (EAttribute)wangTileEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangTile#getWest <em>West</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>West</em>'.
	 * @see org.tilewright.model.WangTile#getWest()
	 * @see #getWangTile()
	 * @generated
	 */
	public EAttribute getWangTile_West() {
		return (EAttribute)wangTileEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WangTile#getNorthWest <em>North West</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>North West</em>'.
	 * @see org.tilewright.model.WangTile#getNorthWest()
	 * @see #getWangTile()
	 * @generated
	 */
	public EAttribute getWangTile_NorthWest() {
		return (EAttribute)wangTileEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Material <em>Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Material</em>'.
	 * @see org.tilewright.model.Material
	 * @generated
	 */
	public EClass getMaterial() {
		return materialEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#getTexture <em>Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Texture</em>'.
	 * @see org.tilewright.model.Material#getTexture()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Texture() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#getColumns <em>Columns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Columns</em>'.
	 * @see org.tilewright.model.Material#getColumns()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Columns() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#getRows <em>Rows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rows</em>'.
	 * @see org.tilewright.model.Material#getRows()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Rows() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#isSmooth <em>Smooth</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Smooth</em>'.
	 * @see org.tilewright.model.Material#isSmooth()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Smooth() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#isLit <em>Lit</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Lit</em>'.
	 * @see org.tilewright.model.Material#isLit()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Lit() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#getShader <em>Shader</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shader</em>'.
	 * @see org.tilewright.model.Material#getShader()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Shader() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Sprite <em>Sprite</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Sprite</em>'.
	 * @see org.tilewright.model.Sprite
	 * @generated
	 */
	public EClass getSprite() {
		return spriteEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getFrame <em>Frame</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Frame</em>'.
	 * @see org.tilewright.model.Sprite#getFrame()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_Frame() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getPivotX <em>Pivot X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pivot X</em>'.
	 * @see org.tilewright.model.Sprite#getPivotX()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_PivotX() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getPivotY <em>Pivot Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pivot Y</em>'.
	 * @see org.tilewright.model.Sprite#getPivotY()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_PivotY() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#isFlipX <em>Flip X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Flip X</em>'.
	 * @see org.tilewright.model.Sprite#isFlipX()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_FlipX() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#isFlipY <em>Flip Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Flip Y</em>'.
	 * @see org.tilewright.model.Sprite#isFlipY()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_FlipY() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getPlaying <em>Playing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Playing</em>'.
	 * @see org.tilewright.model.Sprite#getPlaying()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_Playing() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getTarget <em>Target</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Target</em>'.
	 * @see org.tilewright.model.Sprite#getTarget()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_Target() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getTileset <em>Tileset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tileset</em>'.
	 * @see org.tilewright.model.Sprite#getTileset()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_Tileset() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getSheet <em>Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sheet</em>'.
	 * @see org.tilewright.model.Sprite#getSheet()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_Sheet() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getTile <em>Tile</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tile</em>'.
	 * @see org.tilewright.model.Sprite#getTile()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_Tile() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Sprite#getAnimations <em>Animations</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Animations</em>'.
	 * @see org.tilewright.model.Sprite#getAnimations()
	 * @see #getSprite()
	 * @generated
	 */
	public EReference getSprite_Animations() {
		return (EReference)spriteEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Animation <em>Animation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Animation</em>'.
	 * @see org.tilewright.model.Animation
	 * @generated
	 */
	public EClass getAnimation() {
		return animationEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Animation#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Animation#getName()
	 * @see #getAnimation()
	 * @generated
	 */
	public EAttribute getAnimation_Name() {
		return (EAttribute)animationEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Animation#getFrames <em>Frames</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Frames</em>'.
	 * @see org.tilewright.model.Animation#getFrames()
	 * @see #getAnimation()
	 * @generated
	 */
	public EAttribute getAnimation_Frames() {
		return (EAttribute)animationEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Animation#getRate <em>Rate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rate</em>'.
	 * @see org.tilewright.model.Animation#getRate()
	 * @see #getAnimation()
	 * @generated
	 */
	public EAttribute getAnimation_Rate() {
		return (EAttribute)animationEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Animation#isLoop <em>Loop</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Loop</em>'.
	 * @see org.tilewright.model.Animation#isLoop()
	 * @see #getAnimation()
	 * @generated
	 */
	public EAttribute getAnimation_Loop() {
		return (EAttribute)animationEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.RepeatingImage <em>Repeating Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Repeating Image</em>'.
	 * @see org.tilewright.model.RepeatingImage
	 * @generated
	 */
	public EClass getRepeatingImage() {
		return repeatingImageEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RepeatingImage#isRepeatX <em>Repeat X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Repeat X</em>'.
	 * @see org.tilewright.model.RepeatingImage#isRepeatX()
	 * @see #getRepeatingImage()
	 * @generated
	 */
	public EAttribute getRepeatingImage_RepeatX() {
		return (EAttribute)repeatingImageEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RepeatingImage#isRepeatY <em>Repeat Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Repeat Y</em>'.
	 * @see org.tilewright.model.RepeatingImage#isRepeatY()
	 * @see #getRepeatingImage()
	 * @generated
	 */
	public EAttribute getRepeatingImage_RepeatY() {
		return (EAttribute)repeatingImageEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Label <em>Label</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Label</em>'.
	 * @see org.tilewright.model.Label
	 * @generated
	 */
	public EClass getLabel() {
		return labelEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getText <em>Text</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Text</em>'.
	 * @see org.tilewright.model.Label#getText()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Text() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getFont <em>Font</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Font</em>'.
	 * @see org.tilewright.model.Label#getFont()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Font() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getSize <em>Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Size</em>'.
	 * @see org.tilewright.model.Label#getSize()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Size() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getAlign <em>Align</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Align</em>'.
	 * @see org.tilewright.model.Label#getAlign()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Align() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getFamily <em>Family</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Family</em>'.
	 * @see org.tilewright.model.Label#getFamily()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Family() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getWrapWidth <em>Wrap Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wrap Width</em>'.
	 * @see org.tilewright.model.Label#getWrapWidth()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_WrapWidth() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#isJustify <em>Justify</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Justify</em>'.
	 * @see org.tilewright.model.Label#isJustify()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Justify() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#isBold <em>Bold</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bold</em>'.
	 * @see org.tilewright.model.Label#isBold()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Bold() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#isItalic <em>Italic</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Italic</em>'.
	 * @see org.tilewright.model.Label#isItalic()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Italic() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#isUnderline <em>Underline</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Underline</em>'.
	 * @see org.tilewright.model.Label#isUnderline()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Underline() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#isStrikeout <em>Strikeout</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Strikeout</em>'.
	 * @see org.tilewright.model.Label#isStrikeout()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Strikeout() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Camera <em>Camera</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Camera</em>'.
	 * @see org.tilewright.model.Camera
	 * @generated
	 */
	public EClass getCamera() {
		return cameraEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getProjection <em>Projection</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Projection</em>'.
	 * @see org.tilewright.model.Camera#getProjection()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Projection() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getOrthoHeight <em>Ortho Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ortho Height</em>'.
	 * @see org.tilewright.model.Camera#getOrthoHeight()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_OrthoHeight() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getFovY <em>Fov Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Fov Y</em>'.
	 * @see org.tilewright.model.Camera#getFovY()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_FovY() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#isActive <em>Active</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Active</em>'.
	 * @see org.tilewright.model.Camera#isActive()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Active() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#isPixelSnap <em>Pixel Snap</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pixel Snap</em>'.
	 * @see org.tilewright.model.Camera#isPixelSnap()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_PixelSnap() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getFollow <em>Follow</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Follow</em>'.
	 * @see org.tilewright.model.Camera#getFollow()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Follow() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getDeadZoneX <em>Dead Zone X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Dead Zone X</em>'.
	 * @see org.tilewright.model.Camera#getDeadZoneX()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_DeadZoneX() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getDeadZoneY <em>Dead Zone Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Dead Zone Y</em>'.
	 * @see org.tilewright.model.Camera#getDeadZoneY()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_DeadZoneY() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getSmoothing <em>Smoothing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Smoothing</em>'.
	 * @see org.tilewright.model.Camera#getSmoothing()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Smoothing() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getLimits <em>Limits</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Limits</em>'.
	 * @see org.tilewright.model.Camera#getLimits()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Limits() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getTarget <em>Target</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Target</em>'.
	 * @see org.tilewright.model.Camera#getTarget()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Target() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getWidth <em>Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Width</em>'.
	 * @see org.tilewright.model.Camera#getWidth()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Width() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.tilewright.model.Camera#getHeight()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Height() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getHz <em>Hz</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Hz</em>'.
	 * @see org.tilewright.model.Camera#getHz()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Hz() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Light <em>Light</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Light</em>'.
	 * @see org.tilewright.model.Light
	 * @generated
	 */
	public EClass getLight() {
		return lightEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Light#getColor <em>Color</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Color</em>'.
	 * @see org.tilewright.model.Light#getColor()
	 * @see #getLight()
	 * @generated
	 */
	public EAttribute getLight_Color() {
		return (EAttribute)lightEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Light#getIntensity <em>Intensity</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Intensity</em>'.
	 * @see org.tilewright.model.Light#getIntensity()
	 * @see #getLight()
	 * @generated
	 */
	public EAttribute getLight_Intensity() {
		return (EAttribute)lightEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Light#getRadius <em>Radius</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Radius</em>'.
	 * @see org.tilewright.model.Light#getRadius()
	 * @see #getLight()
	 * @generated
	 */
	public EAttribute getLight_Radius() {
		return (EAttribute)lightEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Light#getSpread <em>Spread</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Spread</em>'.
	 * @see org.tilewright.model.Light#getSpread()
	 * @see #getLight()
	 * @generated
	 */
	public EAttribute getLight_Spread() {
		return (EAttribute)lightEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Light#isShadows <em>Shadows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shadows</em>'.
	 * @see org.tilewright.model.Light#isShadows()
	 * @see #getLight()
	 * @generated
	 */
	public EAttribute getLight_Shadows() {
		return (EAttribute)lightEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ScreenLayer <em>Screen Layer</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Screen Layer</em>'.
	 * @see org.tilewright.model.ScreenLayer
	 * @generated
	 */
	public EClass getScreenLayer() {
		return screenLayerEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Button <em>Button</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Button</em>'.
	 * @see org.tilewright.model.Button
	 * @generated
	 */
	public EClass getButton() {
		return buttonEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Button#isEnabled <em>Enabled</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Enabled</em>'.
	 * @see org.tilewright.model.Button#isEnabled()
	 * @see #getButton()
	 * @generated
	 */
	public EAttribute getButton_Enabled() {
		return (EAttribute)buttonEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Button#getAction <em>Action</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Action</em>'.
	 * @see org.tilewright.model.Button#getAction()
	 * @see #getButton()
	 * @generated
	 */
	public EAttribute getButton_Action() {
		return (EAttribute)buttonEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Button#getHoverTint <em>Hover Tint</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Hover Tint</em>'.
	 * @see org.tilewright.model.Button#getHoverTint()
	 * @see #getButton()
	 * @generated
	 */
	public EAttribute getButton_HoverTint() {
		return (EAttribute)buttonEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Button#getPressedTint <em>Pressed Tint</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pressed Tint</em>'.
	 * @see org.tilewright.model.Button#getPressedTint()
	 * @see #getButton()
	 * @generated
	 */
	public EAttribute getButton_PressedTint() {
		return (EAttribute)buttonEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Script <em>Script</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Script</em>'.
	 * @see org.tilewright.model.Script
	 * @generated
	 */
	public EClass getScript() {
		return scriptEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Script#getFile <em>File</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>File</em>'.
	 * @see org.tilewright.model.Script#getFile()
	 * @see #getScript()
	 * @generated
	 */
	public EAttribute getScript_File() {
		return (EAttribute)scriptEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Script#getProperties <em>Properties</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Properties</em>'.
	 * @see org.tilewright.model.Script#getProperties()
	 * @see #getScript()
	 * @generated
	 */
	public EReference getScript_Properties() {
		return (EReference)scriptEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.RigidBody <em>Rigid Body</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Rigid Body</em>'.
	 * @see org.tilewright.model.RigidBody
	 * @generated
	 */
	public EClass getRigidBody() {
		return rigidBodyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getType <em>Type</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Type</em>'.
	 * @see org.tilewright.model.RigidBody#getType()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Type() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getShape <em>Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shape</em>'.
	 * @see org.tilewright.model.RigidBody#getShape()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Shape() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getWidth <em>Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Width</em>'.
	 * @see org.tilewright.model.RigidBody#getWidth()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Width() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.tilewright.model.RigidBody#getHeight()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Height() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getRadius <em>Radius</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Radius</em>'.
	 * @see org.tilewright.model.RigidBody#getRadius()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Radius() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getOffsetX <em>Offset X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset X</em>'.
	 * @see org.tilewright.model.RigidBody#getOffsetX()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_OffsetX() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getOffsetY <em>Offset Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset Y</em>'.
	 * @see org.tilewright.model.RigidBody#getOffsetY()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_OffsetY() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getFriction <em>Friction</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Friction</em>'.
	 * @see org.tilewright.model.RigidBody#getFriction()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Friction() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getBounce <em>Bounce</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bounce</em>'.
	 * @see org.tilewright.model.RigidBody#getBounce()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Bounce() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getGravityScale <em>Gravity Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Gravity Scale</em>'.
	 * @see org.tilewright.model.RigidBody#getGravityScale()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_GravityScale() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getDamping <em>Damping</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Damping</em>'.
	 * @see org.tilewright.model.RigidBody#getDamping()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Damping() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#isRotates <em>Rotates</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rotates</em>'.
	 * @see org.tilewright.model.RigidBody#isRotates()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Rotates() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#isTrigger <em>Trigger</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Trigger</em>'.
	 * @see org.tilewright.model.RigidBody#isTrigger()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_Trigger() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getPhysicsLayer <em>Physics Layer</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Physics Layer</em>'.
	 * @see org.tilewright.model.RigidBody#getPhysicsLayer()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_PhysicsLayer() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RigidBody#getPhysicsMask <em>Physics Mask</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Physics Mask</em>'.
	 * @see org.tilewright.model.RigidBody#getPhysicsMask()
	 * @see #getRigidBody()
	 * @generated
	 */
	public EAttribute getRigidBody_PhysicsMask() {
		return (EAttribute)rigidBodyEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Marker <em>Marker</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Marker</em>'.
	 * @see org.tilewright.model.Marker
	 * @generated
	 */
	public EClass getMarker() {
		return markerEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Marker#getShape <em>Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shape</em>'.
	 * @see org.tilewright.model.Marker#getShape()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Shape() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Marker#getWidth <em>Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Width</em>'.
	 * @see org.tilewright.model.Marker#getWidth()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Width() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Marker#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.tilewright.model.Marker#getHeight()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Height() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Marker#getPoints <em>Points</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Points</em>'.
	 * @see org.tilewright.model.Marker#getPoints()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Points() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Instance <em>Instance</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Instance</em>'.
	 * @see org.tilewright.model.Instance
	 * @generated
	 */
	public EClass getInstance() {
		return instanceEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Instance#getScene <em>Scene</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Scene</em>'.
	 * @see org.tilewright.model.Instance#getScene()
	 * @see #getInstance()
	 * @generated
	 */
	public EAttribute getInstance_Scene() {
		return (EAttribute)instanceEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Instance#getOverrides <em>Overrides</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Overrides</em>'.
	 * @see org.tilewright.model.Instance#getOverrides()
	 * @see #getInstance()
	 * @generated
	 */
	public EReference getInstance_Overrides() {
		return (EReference)instanceEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.AsepriteSource <em>Aseprite Source</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Aseprite Source</em>'.
	 * @see org.tilewright.model.AsepriteSource
	 * @generated
	 */
	public EClass getAsepriteSource() {
		return asepriteSourceEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteSource#getFile <em>File</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>File</em>'.
	 * @see org.tilewright.model.AsepriteSource#getFile()
	 * @see #getAsepriteSource()
	 * @generated
	 */
	public EAttribute getAsepriteSource_File() {
		return (EAttribute)asepriteSourceEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteSource#getFrame <em>Frame</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Frame</em>'.
	 * @see org.tilewright.model.AsepriteSource#getFrame()
	 * @see #getAsepriteSource()
	 * @generated
	 */
	public EAttribute getAsepriteSource_Frame() {
		return (EAttribute)asepriteSourceEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteSource#isAnimate <em>Animate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Animate</em>'.
	 * @see org.tilewright.model.AsepriteSource#isAnimate()
	 * @see #getAsepriteSource()
	 * @generated
	 */
	public EAttribute getAsepriteSource_Animate() {
		return (EAttribute)asepriteSourceEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteSource#getTag <em>Tag</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tag</em>'.
	 * @see org.tilewright.model.AsepriteSource#getTag()
	 * @see #getAsepriteSource()
	 * @generated
	 */
	public EAttribute getAsepriteSource_Tag() {
		return (EAttribute)asepriteSourceEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteSource#getTileset <em>Tileset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tileset</em>'.
	 * @see org.tilewright.model.AsepriteSource#getTileset()
	 * @see #getAsepriteSource()
	 * @generated
	 */
	public EAttribute getAsepriteSource_Tileset() {
		return (EAttribute)asepriteSourceEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.AsepriteSource#getLayers <em>Layers</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Layers</em>'.
	 * @see org.tilewright.model.AsepriteSource#getLayers()
	 * @see #getAsepriteSource()
	 * @generated
	 */
	public EAttribute getAsepriteSource_Layers() {
		return (EAttribute)asepriteSourceEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.AsepriteLayer <em>Aseprite Layer</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Aseprite Layer</em>'.
	 * @see org.tilewright.model.AsepriteLayer
	 * @generated
	 */
	public EClass getAsepriteLayer() {
		return asepriteLayerEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteLayer#getLayer <em>Layer</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Layer</em>'.
	 * @see org.tilewright.model.AsepriteLayer#getLayer()
	 * @see #getAsepriteLayer()
	 * @generated
	 */
	public EAttribute getAsepriteLayer_Layer() {
		return (EAttribute)asepriteLayerEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AsepriteLayer#getFileCells <em>File Cells</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>File Cells</em>'.
	 * @see org.tilewright.model.AsepriteLayer#getFileCells()
	 * @see #getAsepriteLayer()
	 * @generated
	 */
	public EAttribute getAsepriteLayer_FileCells() {
		return (EAttribute)asepriteLayerEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.AsepriteLayer#getSeen <em>Seen</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Seen</em>'.
	 * @see org.tilewright.model.AsepriteLayer#getSeen()
	 * @see #getAsepriteLayer()
	 * @generated
	 */
	public EAttribute getAsepriteLayer_Seen() {
		return (EAttribute)asepriteLayerEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ValueOverride <em>Value Override</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Value Override</em>'.
	 * @see org.tilewright.model.ValueOverride
	 * @generated
	 */
	public EClass getValueOverride() {
		return valueOverrideEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ValueOverride#getTarget <em>Target</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Target</em>'.
	 * @see org.tilewright.model.ValueOverride#getTarget()
	 * @see #getValueOverride()
	 * @generated
	 */
	public EAttribute getValueOverride_Target() {
		return (EAttribute)valueOverrideEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ValueOverride#getPart <em>Part</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Part</em>'.
	 * @see org.tilewright.model.ValueOverride#getPart()
	 * @see #getValueOverride()
	 * @generated
	 */
	public EAttribute getValueOverride_Part() {
		return (EAttribute)valueOverrideEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ValueOverride#getAttribute <em>Attribute</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Attribute</em>'.
	 * @see org.tilewright.model.ValueOverride#getAttribute()
	 * @see #getValueOverride()
	 * @generated
	 */
	public EAttribute getValueOverride_Attribute() {
		return (EAttribute)valueOverrideEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ValueOverride#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.ValueOverride#getValue()
	 * @see #getValueOverride()
	 * @generated
	 */
	public EAttribute getValueOverride_Value() {
		return (EAttribute)valueOverrideEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Property <em>Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Property</em>'.
	 * @see org.tilewright.model.Property
	 * @generated
	 */
	public EClass getProperty() {
		return propertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Property#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Property#getName()
	 * @see #getProperty()
	 * @generated
	 */
	public EAttribute getProperty_Name() {
		return (EAttribute)propertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.TextProperty <em>Text Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Text Property</em>'.
	 * @see org.tilewright.model.TextProperty
	 * @generated
	 */
	public EClass getTextProperty() {
		return textPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TextProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.TextProperty#getValue()
	 * @see #getTextProperty()
	 * @generated
	 */
	public EAttribute getTextProperty_Value() {
		return (EAttribute)textPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.NumberProperty <em>Number Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Number Property</em>'.
	 * @see org.tilewright.model.NumberProperty
	 * @generated
	 */
	public EClass getNumberProperty() {
		return numberPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.NumberProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.NumberProperty#getValue()
	 * @see #getNumberProperty()
	 * @generated
	 */
	public EAttribute getNumberProperty_Value() {
		return (EAttribute)numberPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.WholeProperty <em>Whole Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Whole Property</em>'.
	 * @see org.tilewright.model.WholeProperty
	 * @generated
	 */
	public EClass getWholeProperty() {
		return wholePropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WholeProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.WholeProperty#getValue()
	 * @see #getWholeProperty()
	 * @generated
	 */
	public EAttribute getWholeProperty_Value() {
		return (EAttribute)wholePropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.FlagProperty <em>Flag Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Flag Property</em>'.
	 * @see org.tilewright.model.FlagProperty
	 * @generated
	 */
	public EClass getFlagProperty() {
		return flagPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.FlagProperty#isValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.FlagProperty#isValue()
	 * @see #getFlagProperty()
	 * @generated
	 */
	public EAttribute getFlagProperty_Value() {
		return (EAttribute)flagPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ColorProperty <em>Color Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Color Property</em>'.
	 * @see org.tilewright.model.ColorProperty
	 * @generated
	 */
	public EClass getColorProperty() {
		return colorPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ColorProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.ColorProperty#getValue()
	 * @see #getColorProperty()
	 * @generated
	 */
	public EAttribute getColorProperty_Value() {
		return (EAttribute)colorPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.AssetProperty <em>Asset Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Asset Property</em>'.
	 * @see org.tilewright.model.AssetProperty
	 * @generated
	 */
	public EClass getAssetProperty() {
		return assetPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AssetProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.AssetProperty#getValue()
	 * @see #getAssetProperty()
	 * @generated
	 */
	public EAttribute getAssetProperty_Value() {
		return (EAttribute)assetPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.NodeProperty <em>Node Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Node Property</em>'.
	 * @see org.tilewright.model.NodeProperty
	 * @generated
	 */
	public EClass getNodeProperty() {
		return nodePropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.NodeProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.NodeProperty#getValue()
	 * @see #getNodeProperty()
	 * @generated
	 */
	public EAttribute getNodeProperty_Value() {
		return (EAttribute)nodePropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ImageCut <em>Image Cut</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Image Cut</em>'.
	 * @see org.tilewright.model.ImageCut
	 * @generated
	 */
	public EClass getImageCut() {
		return imageCutEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.tilewright.model.ImageCut#getImage()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_Image() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getCellWidth <em>Cell Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Width</em>'.
	 * @see org.tilewright.model.ImageCut#getCellWidth()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_CellWidth() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getCellHeight <em>Cell Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Height</em>'.
	 * @see org.tilewright.model.ImageCut#getCellHeight()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_CellHeight() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getMargin <em>Margin</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Margin</em>'.
	 * @see org.tilewright.model.ImageCut#getMargin()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_Margin() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getSpacing <em>Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Spacing</em>'.
	 * @see org.tilewright.model.ImageCut#getSpacing()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_Spacing() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.ImageCut#getFrames <em>Frames</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Frames</em>'.
	 * @see org.tilewright.model.ImageCut#getFrames()
	 * @see #getImageCut()
	 * @generated
	 */
	public EReference getImageCut_Frames() {
		return (EReference)imageCutEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Frame <em>Frame</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Frame</em>'.
	 * @see org.tilewright.model.Frame
	 * @generated
	 */
	public EClass getFrame() {
		return frameEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Frame#getX <em>X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>X</em>'.
	 * @see org.tilewright.model.Frame#getX()
	 * @see #getFrame()
	 * @generated
	 */
	public EAttribute getFrame_X() {
		return (EAttribute)frameEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Frame#getY <em>Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Y</em>'.
	 * @see org.tilewright.model.Frame#getY()
	 * @see #getFrame()
	 * @generated
	 */
	public EAttribute getFrame_Y() {
		return (EAttribute)frameEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Frame#getWidth <em>Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Width</em>'.
	 * @see org.tilewright.model.Frame#getWidth()
	 * @see #getFrame()
	 * @generated
	 */
	public EAttribute getFrame_Width() {
		return (EAttribute)frameEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Frame#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.tilewright.model.Frame#getHeight()
	 * @see #getFrame()
	 * @generated
	 */
	public EAttribute getFrame_Height() {
		return (EAttribute)frameEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Frame#getOutlines <em>Outlines</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Outlines</em>'.
	 * @see org.tilewright.model.Frame#getOutlines()
	 * @see #getFrame()
	 * @generated
	 */
	public EAttribute getFrame_Outlines() {
		return (EAttribute)frameEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.SavedStamp <em>Saved Stamp</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Saved Stamp</em>'.
	 * @see org.tilewright.model.SavedStamp
	 * @generated
	 */
	public EClass getSavedStamp() {
		return savedStampEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.SavedStamp#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.SavedStamp#getName()
	 * @see #getSavedStamp()
	 * @generated
	 */
	public EAttribute getSavedStamp_Name() {
		return (EAttribute)savedStampEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.SavedStamp#getLayers <em>Layers</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Layers</em>'.
	 * @see org.tilewright.model.SavedStamp#getLayers()
	 * @see #getSavedStamp()
	 * @generated
	 */
	public EReference getSavedStamp_Layers() {
		return (EReference)savedStampEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.StampLayer <em>Stamp Layer</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Stamp Layer</em>'.
	 * @see org.tilewright.model.StampLayer
	 * @generated
	 */
	public EClass getStampLayer() {
		return stampLayerEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.StampLayer#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.StampLayer#getName()
	 * @see #getStampLayer()
	 * @generated
	 */
	public EAttribute getStampLayer_Name() {
		return (EAttribute)stampLayerEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.StampLayer#getSlots <em>Slots</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Slots</em>'.
	 * @see org.tilewright.model.StampLayer#getSlots()
	 * @see #getStampLayer()
	 * @generated
	 */
	public EReference getStampLayer_Slots() {
		return (EReference)stampLayerEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.StampLayer#getCells <em>Cells</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cells</em>'.
	 * @see org.tilewright.model.StampLayer#getCells()
	 * @see #getStampLayer()
	 * @generated
	 */
	public EAttribute getStampLayer_Cells() {
		return (EAttribute)stampLayerEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.StampLayer#getPins <em>Pins</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pins</em>'.
	 * @see org.tilewright.model.StampLayer#getPins()
	 * @see #getStampLayer()
	 * @generated
	 */
	public EAttribute getStampLayer_Pins() {
		return (EAttribute)stampLayerEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.BodyKind <em>Body Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Body Kind</em>'.
	 * @see org.tilewright.model.BodyKind
	 * @generated
	 */
	public EEnum getBodyKind() {
		return bodyKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.BodyShape <em>Body Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Body Shape</em>'.
	 * @see org.tilewright.model.BodyShape
	 * @generated
	 */
	public EEnum getBodyShape() {
		return bodyShapeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.Alignment <em>Alignment</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Alignment</em>'.
	 * @see org.tilewright.model.Alignment
	 * @generated
	 */
	public EEnum getAlignment() {
		return alignmentEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.Shadows <em>Shadows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Shadows</em>'.
	 * @see org.tilewright.model.Shadows
	 * @generated
	 */
	public EEnum getShadows() {
		return shadowsEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.Lens <em>Lens</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Lens</em>'.
	 * @see org.tilewright.model.Lens
	 * @generated
	 */
	public EEnum getLens() {
		return lensEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.MarkerShape <em>Marker Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Marker Shape</em>'.
	 * @see org.tilewright.model.MarkerShape
	 * @generated
	 */
	public EEnum getMarkerShape() {
		return markerShapeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.GridShape <em>Grid Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Grid Shape</em>'.
	 * @see org.tilewright.model.GridShape
	 * @generated
	 */
	public EEnum getGridShape() {
		return gridShapeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.Stagger <em>Stagger</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Stagger</em>'.
	 * @see org.tilewright.model.Stagger
	 * @generated
	 */
	public EEnum getStagger() {
		return staggerEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.RenderOrder <em>Render Order</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Render Order</em>'.
	 * @see org.tilewright.model.RenderOrder
	 * @generated
	 */
	public EEnum getRenderOrder() {
		return renderOrderEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.BlendMode <em>Blend Mode</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Blend Mode</em>'.
	 * @see org.tilewright.model.BlendMode
	 * @generated
	 */
	public EEnum getBlendMode() {
		return blendModeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.LayerKind <em>Layer Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Layer Kind</em>'.
	 * @see org.tilewright.model.LayerKind
	 * @generated
	 */
	public EEnum getLayerKind() {
		return layerKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.DrawOrder <em>Draw Order</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Draw Order</em>'.
	 * @see org.tilewright.model.DrawOrder
	 * @generated
	 */
	public EEnum getDrawOrder() {
		return drawOrderEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.RenderSize <em>Render Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Render Size</em>'.
	 * @see org.tilewright.model.RenderSize
	 * @generated
	 */
	public EEnum getRenderSize() {
		return renderSizeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.FillMode <em>Fill Mode</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Fill Mode</em>'.
	 * @see org.tilewright.model.FillMode
	 * @generated
	 */
	public EEnum getFillMode() {
		return fillModeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.CollisionShape <em>Collision Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Collision Shape</em>'.
	 * @see org.tilewright.model.CollisionShape
	 * @generated
	 */
	public EEnum getCollisionShape() {
		return collisionShapeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.CollisionRole <em>Collision Role</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Collision Role</em>'.
	 * @see org.tilewright.model.CollisionRole
	 * @generated
	 */
	public EEnum getCollisionRole() {
		return collisionRoleEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.Playback <em>Playback</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Playback</em>'.
	 * @see org.tilewright.model.Playback
	 * @generated
	 */
	public EEnum getPlayback() {
		return playbackEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.BlockKind <em>Block Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Block Kind</em>'.
	 * @see org.tilewright.model.BlockKind
	 * @generated
	 */
	public EEnum getBlockKind() {
		return blockKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.TerrainMode <em>Terrain Mode</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Terrain Mode</em>'.
	 * @see org.tilewright.model.TerrainMode
	 * @generated
	 */
	public EEnum getTerrainMode() {
		return terrainModeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.Fallback <em>Fallback</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Fallback</em>'.
	 * @see org.tilewright.model.Fallback
	 * @generated
	 */
	public EEnum getFallback() {
		return fallbackEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.WangKind <em>Wang Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Wang Kind</em>'.
	 * @see org.tilewright.model.WangKind
	 * @generated
	 */
	public EEnum getWangKind() {
		return wangKindEEnum;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.values.FrameList <em>Frame List</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Frame List</em>'.
	 * @see org.tilewright.model.values.FrameList
	 * @model instanceClass="org.tilewright.model.values.FrameList"
	 *        annotation="http://www.eclipse.org/emf/2002/GenModel create='return &lt;%org.tilewright.model.values.FrameList%&gt;.parse(it);' convert='return it.toString();'"
	 * @generated
	 */
	public EDataType getFrameList() {
		return frameListEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.values.Points <em>Points</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Points</em>'.
	 * @see org.tilewright.model.values.Points
	 * @model instanceClass="org.tilewright.model.values.Points"
	 *        annotation="http://www.eclipse.org/emf/2002/GenModel create='return &lt;%org.tilewright.model.values.Points%&gt;.parse(it);' convert='return it.toString();'"
	 * @generated
	 */
	public EDataType getPoints() {
		return pointsEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.values.NodeRef <em>Node Ref</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Node Ref</em>'.
	 * @see org.tilewright.model.values.NodeRef
	 * @model instanceClass="org.tilewright.model.values.NodeRef"
	 *        annotation="http://www.eclipse.org/emf/2002/GenModel create='return &lt;%org.tilewright.model.values.NodeRef%&gt;.parse(it);' convert='return it.toString();'"
	 * @generated
	 */
	public EDataType getNodeRef() {
		return nodeRefEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.values.AssetPath <em>Asset Path</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Asset Path</em>'.
	 * @see org.tilewright.model.values.AssetPath
	 * @model instanceClass="org.tilewright.model.values.AssetPath"
	 *        annotation="http://www.eclipse.org/emf/2002/GenModel create='return &lt;%org.tilewright.model.values.AssetPath%&gt;.parse(it);' convert='return it.toString();'"
	 * @generated
	 */
	public EDataType getAssetPath() {
		return assetPathEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.values.Rgba <em>Rgba</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Rgba</em>'.
	 * @see org.tilewright.model.values.Rgba
	 * @model instanceClass="org.tilewright.model.values.Rgba"
	 *        annotation="http://www.eclipse.org/emf/2002/GenModel create='return &lt;%org.tilewright.model.values.Rgba%&gt;.parse(it);' convert='return it.toString();'"
	 * @generated
	 */
	public EDataType getRgba() {
		return rgbaEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.cells.CellRect <em>Cell Rect</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Cell Rect</em>'.
	 * @see org.tilewright.model.cells.CellRect
	 * @model instanceClass="org.tilewright.model.cells.CellRect"
	 *        annotation="http://www.eclipse.org/emf/2002/GenModel create='return &lt;%org.tilewright.model.cells.CellRect%&gt;.parse(it);' convert='return it.toString();'"
	 * @generated
	 */
	public EDataType getCellRect() {
		return cellRectEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.cells.CellGrid <em>Cell Grid</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Cell Grid</em>'.
	 * @see org.tilewright.model.cells.CellGrid
	 * @model instanceClass="org.tilewright.model.cells.CellGrid"
	 *        annotation="http://www.eclipse.org/emf/2002/GenModel create='return &lt;%org.tilewright.model.cells.CellText%&gt;.parse(it);' convert='return &lt;%org.tilewright.model.cells.CellText%&gt;.format(it);'"
	 * @generated
	 */
	public EDataType getCellGrid() {
		return cellGridEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.xml.XmlElement <em>Xml Element</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Xml Element</em>'.
	 * @see org.tilewright.model.xml.XmlElement
	 * @model instanceClass="org.tilewright.model.xml.XmlElement" serializeable="false"
	 * @generated
	 */
	public EDataType getXmlElement() {
		return xmlElementEDataType;
	}

	/**
	 * Returns the factory that creates the instances of the model.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the factory that creates the instances of the model.
	 * @generated
	 */
	public ModelFactory getModelFactory() {
		return (ModelFactory)getEFactoryInstance();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private boolean isCreated = false;

	/**
	 * Creates the meta-model objects for the package.  This method is
	 * guarded to have no affect on any invocation but its first.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public void createPackageContents() {
		if (isCreated) return;
		isCreated = true;

		// Create classes and their features
		documentEClass = createEClass(DOCUMENT);
		createEReference(documentEClass, DOCUMENT__CONFLICTS);

		conflictEClass = createEClass(CONFLICT);
		createEAttribute(conflictEClass, CONFLICT__DESCRIPTION);
		createEAttribute(conflictEClass, CONFLICT__FEATURE);
		createEAttribute(conflictEClass, CONFLICT__ITEM);
		createEAttribute(conflictEClass, CONFLICT__PATH);
		createEAttribute(conflictEClass, CONFLICT__THEIRS);
		createEAttribute(conflictEClass, CONFLICT__WHERE);
		createEAttribute(conflictEClass, CONFLICT__CELLS);

		projectEClass = createEClass(PROJECT);
		createEAttribute(projectEClass, PROJECT__NAME);
		createEAttribute(projectEClass, PROJECT__START_SCENE);
		createEAttribute(projectEClass, PROJECT__TITLE);
		createEAttribute(projectEClass, PROJECT__ICON);
		createEAttribute(projectEClass, PROJECT__WIDTH);
		createEAttribute(projectEClass, PROJECT__HEIGHT);
		createEAttribute(projectEClass, PROJECT__INTEGER_SCALE);
		createEAttribute(projectEClass, PROJECT__FULLSCREEN);
		createEReference(projectEClass, PROJECT__IMAGES);
		createEReference(projectEClass, PROJECT__STAMPS);
		createEReference(projectEClass, PROJECT__PREFABS);
		createEReference(projectEClass, PROJECT__ACTIONS);
		createEReference(projectEClass, PROJECT__IGNORED_PAIRS);

		inputActionEClass = createEClass(INPUT_ACTION);
		createEAttribute(inputActionEClass, INPUT_ACTION__NAME);
		createEAttribute(inputActionEClass, INPUT_ACTION__BUTTONS);
		createEAttribute(inputActionEClass, INPUT_ACTION__LEFT);
		createEAttribute(inputActionEClass, INPUT_ACTION__RIGHT);
		createEAttribute(inputActionEClass, INPUT_ACTION__UP);
		createEAttribute(inputActionEClass, INPUT_ACTION__DOWN);

		ignoredPairEClass = createEClass(IGNORED_PAIR);
		createEAttribute(ignoredPairEClass, IGNORED_PAIR__FIRST);
		createEAttribute(ignoredPairEClass, IGNORED_PAIR__SECOND);

		classPrefabEClass = createEClass(CLASS_PREFAB);
		createEAttribute(classPrefabEClass, CLASS_PREFAB__CLASS_NAME);
		createEAttribute(classPrefabEClass, CLASS_PREFAB__SCENE);

		sceneEClass = createEClass(SCENE);
		createEAttribute(sceneEClass, SCENE__PIXELS_PER_UNIT);
		createEAttribute(sceneEClass, SCENE__BACKGROUND);
		createEAttribute(sceneEClass, SCENE__AMBIENT);
		createEAttribute(sceneEClass, SCENE__PARALLAX_ORIGIN_X);
		createEAttribute(sceneEClass, SCENE__PARALLAX_ORIGIN_Y);
		createEAttribute(sceneEClass, SCENE__REPEAT_AREA);
		createEReference(sceneEClass, SCENE__ROOT);

		nodeEClass = createEClass(NODE);
		createEAttribute(nodeEClass, NODE__ID);
		createEAttribute(nodeEClass, NODE__NAME);
		createEAttribute(nodeEClass, NODE__X);
		createEAttribute(nodeEClass, NODE__Y);
		createEAttribute(nodeEClass, NODE__Z);
		createEAttribute(nodeEClass, NODE__ROTATION);
		createEAttribute(nodeEClass, NODE__SCALE_X);
		createEAttribute(nodeEClass, NODE__SCALE_Y);
		createEAttribute(nodeEClass, NODE__VISIBLE);
		createEAttribute(nodeEClass, NODE__LOCKED);
		createEAttribute(nodeEClass, NODE__OPACITY);
		createEAttribute(nodeEClass, NODE__TINT);
		createEAttribute(nodeEClass, NODE__BLEND);
		createEAttribute(nodeEClass, NODE__PARALLAX_X);
		createEAttribute(nodeEClass, NODE__PARALLAX_Y);
		createEAttribute(nodeEClass, NODE__SCALE_BY_PARALLAX);
		createEAttribute(nodeEClass, NODE__SORT_BY_Y);
		createEAttribute(nodeEClass, NODE__TAGS);
		createEReference(nodeEClass, NODE__MATERIAL);
		createEReference(nodeEClass, NODE__PROPERTIES);
		createEReference(nodeEClass, NODE__COMPONENTS);
		createEReference(nodeEClass, NODE__CHILDREN);

		componentEClass = createEClass(COMPONENT);

		opaqueComponentEClass = createEClass(OPAQUE_COMPONENT);
		createEAttribute(opaqueComponentEClass, OPAQUE_COMPONENT__XML);

		tilemapEClass = createEClass(TILEMAP);
		createEAttribute(tilemapEClass, TILEMAP__TILESET);
		createEAttribute(tilemapEClass, TILEMAP__CELL_SIZE);
		createEAttribute(tilemapEClass, TILEMAP__BOUNDS);
		createEAttribute(tilemapEClass, TILEMAP__GROW_AS_PAINTED);
		createEAttribute(tilemapEClass, TILEMAP__FILLED_BEYOND_BOUNDS);
		createEAttribute(tilemapEClass, TILEMAP__KIND);
		createEAttribute(tilemapEClass, TILEMAP__WALL_HEIGHT);
		createEAttribute(tilemapEClass, TILEMAP__CAP_TEXTURE);
		createEAttribute(tilemapEClass, TILEMAP__CAP_MASK);
		createEAttribute(tilemapEClass, TILEMAP__CAP_OUTLINE);
		createEAttribute(tilemapEClass, TILEMAP__DRAW_ORDER);
		createEAttribute(tilemapEClass, TILEMAP__SHADOWS);
		createEAttribute(tilemapEClass, TILEMAP__COLLIDABLE);
		createEAttribute(tilemapEClass, TILEMAP__PHYSICS_LAYER);
		createEAttribute(tilemapEClass, TILEMAP__PHYSICS_MASK);
		createEAttribute(tilemapEClass, TILEMAP__FRICTION);
		createEAttribute(tilemapEClass, TILEMAP__BOUNCE);
		createEAttribute(tilemapEClass, TILEMAP__COLLISION_INSET);
		createEAttribute(tilemapEClass, TILEMAP__COLLISION_OFFSET_X);
		createEAttribute(tilemapEClass, TILEMAP__COLLISION_OFFSET_Y);
		createEReference(tilemapEClass, TILEMAP__GRID);
		createEReference(tilemapEClass, TILEMAP__SLOTS);
		createEAttribute(tilemapEClass, TILEMAP__CELLS);
		createEReference(tilemapEClass, TILEMAP__TERRAIN_SLOTS);
		createEAttribute(tilemapEClass, TILEMAP__PAINTED);

		slotEClass = createEClass(SLOT);
		createEAttribute(slotEClass, SLOT__TILESET);
		createEAttribute(slotEClass, SLOT__SHEET);

		terrainSlotEClass = createEClass(TERRAIN_SLOT);
		createEAttribute(terrainSlotEClass, TERRAIN_SLOT__TILESET);
		createEAttribute(terrainSlotEClass, TERRAIN_SLOT__TERRAIN);

		gridEClass = createEClass(GRID);
		createEAttribute(gridEClass, GRID__SHAPE);
		createEAttribute(gridEClass, GRID__CELL_WIDTH);
		createEAttribute(gridEClass, GRID__CELL_HEIGHT);
		createEAttribute(gridEClass, GRID__RENDER_ORDER);
		createEAttribute(gridEClass, GRID__STAGGER);
		createEAttribute(gridEClass, GRID__SIDE_LENGTH);
		createEAttribute(gridEClass, GRID__COLUMN_STEP_X);
		createEAttribute(gridEClass, GRID__COLUMN_STEP_Y);
		createEAttribute(gridEClass, GRID__ROW_STEP_X);
		createEAttribute(gridEClass, GRID__ROW_STEP_Y);
		createEAttribute(gridEClass, GRID__BACK_TO_FRONT);

		tilesetEClass = createEClass(TILESET);
		createEAttribute(tilesetEClass, TILESET__ID);
		createEAttribute(tilesetEClass, TILESET__NAME);
		createEAttribute(tilesetEClass, TILESET__SOURCE);
		createEAttribute(tilesetEClass, TILESET__SCRIPT);
		createEReference(tilesetEClass, TILESET__GRID);
		createEReference(tilesetEClass, TILESET__SHEETS);
		createEReference(tilesetEClass, TILESET__TERRAINS);
		createEReference(tilesetEClass, TILESET__WANG_SETS);
		createEReference(tilesetEClass, TILESET__PROPERTIES);

		tilesetPartEClass = createEClass(TILESET_PART);
		createEAttribute(tilesetPartEClass, TILESET_PART__ID);
		createEAttribute(tilesetPartEClass, TILESET_PART__NAME);

		sheetEClass = createEClass(SHEET);
		createEAttribute(sheetEClass, SHEET__OFFSET_X);
		createEAttribute(sheetEClass, SHEET__OFFSET_Y);
		createEAttribute(sheetEClass, SHEET__RENDER_SIZE);
		createEAttribute(sheetEClass, SHEET__FILL_MODE);
		createEReference(sheetEClass, SHEET__TILES);
		createEReference(sheetEClass, SHEET__GROUPS);

		gridSheetEClass = createEClass(GRID_SHEET);
		createEAttribute(gridSheetEClass, GRID_SHEET__IMAGE);
		createEAttribute(gridSheetEClass, GRID_SHEET__TILE_WIDTH);
		createEAttribute(gridSheetEClass, GRID_SHEET__TILE_HEIGHT);
		createEAttribute(gridSheetEClass, GRID_SHEET__COLUMNS);
		createEAttribute(gridSheetEClass, GRID_SHEET__ROWS);
		createEAttribute(gridSheetEClass, GRID_SHEET__MARGIN);
		createEAttribute(gridSheetEClass, GRID_SHEET__SPACING);
		createEAttribute(gridSheetEClass, GRID_SHEET__TRANSPARENT_COLOR);
		createEAttribute(gridSheetEClass, GRID_SHEET__NUMBERED);

		imageCollectionEClass = createEClass(IMAGE_COLLECTION);
		createEReference(imageCollectionEClass, IMAGE_COLLECTION__PICTURES);

		pictureEClass = createEClass(PICTURE);
		createEAttribute(pictureEClass, PICTURE__NUMBER);
		createEAttribute(pictureEClass, PICTURE__IMAGE);
		createEAttribute(pictureEClass, PICTURE__X);
		createEAttribute(pictureEClass, PICTURE__Y);
		createEAttribute(pictureEClass, PICTURE__WIDTH);
		createEAttribute(pictureEClass, PICTURE__HEIGHT);

		asepriteSheetEClass = createEClass(ASEPRITE_SHEET);
		createEAttribute(asepriteSheetEClass, ASEPRITE_SHEET__NUMBER);
		createEAttribute(asepriteSheetEClass, ASEPRITE_SHEET__TILE_WIDTH);
		createEAttribute(asepriteSheetEClass, ASEPRITE_SHEET__TILE_HEIGHT);
		createEAttribute(asepriteSheetEClass, ASEPRITE_SHEET__COUNT);
		createEAttribute(asepriteSheetEClass, ASEPRITE_SHEET__SEEN);

		colorSheetEClass = createEClass(COLOR_SHEET);

		bakedSheetEClass = createEClass(BAKED_SHEET);
		createEAttribute(bakedSheetEClass, BAKED_SHEET__COLOR);
		createEAttribute(bakedSheetEClass, BAKED_SHEET__JOINS_EMPTY);
		createEAttribute(bakedSheetEClass, BAKED_SHEET__JOINS);

		blockSheetEClass = createEClass(BLOCK_SHEET);
		createEAttribute(blockSheetEClass, BLOCK_SHEET__KIND);
		createEAttribute(blockSheetEClass, BLOCK_SHEET__RATE);
		createEAttribute(blockSheetEClass, BLOCK_SHEET__PLAYBACK);
		createEReference(blockSheetEClass, BLOCK_SHEET__PICTURES);

		blockPictureEClass = createEClass(BLOCK_PICTURE);
		createEAttribute(blockPictureEClass, BLOCK_PICTURE__IMAGE);
		createEAttribute(blockPictureEClass, BLOCK_PICTURE__FRAME);

		maskSheetEClass = createEClass(MASK_SHEET);
		createEAttribute(maskSheetEClass, MASK_SHEET__MASK);
		createEAttribute(maskSheetEClass, MASK_SHEET__OUTLINE);
		createEReference(maskSheetEClass, MASK_SHEET__TEXTURES);

		maskTextureEClass = createEClass(MASK_TEXTURE);
		createEAttribute(maskTextureEClass, MASK_TEXTURE__IMAGE);
		createEAttribute(maskTextureEClass, MASK_TEXTURE__WEIGHT);

		tileEClass = createEClass(TILE);
		createEAttribute(tileEClass, TILE__ADDRESS);
		createEAttribute(tileEClass, TILE__NAME);
		createEAttribute(tileEClass, TILE__PRIORITY);
		createEAttribute(tileEClass, TILE__SORT_OFFSET);
		createEAttribute(tileEClass, TILE__COLLISION);
		createEAttribute(tileEClass, TILE__RECT_X);
		createEAttribute(tileEClass, TILE__RECT_Y);
		createEAttribute(tileEClass, TILE__RECT_WIDTH);
		createEAttribute(tileEClass, TILE__RECT_HEIGHT);
		createEAttribute(tileEClass, TILE__ROLE);
		createEAttribute(tileEClass, TILE__ONE_WAY_ANGLE);
		createEAttribute(tileEClass, TILE__AREA_NAME);
		createEAttribute(tileEClass, TILE__OWN_SURFACE);
		createEAttribute(tileEClass, TILE__FRICTION);
		createEAttribute(tileEClass, TILE__BOUNCINESS);
		createEAttribute(tileEClass, TILE__COLLISION_SCALE);
		createEAttribute(tileEClass, TILE__SPAN_COLUMNS);
		createEAttribute(tileEClass, TILE__SPAN_ROWS);
		createEAttribute(tileEClass, TILE__OFFSET_X);
		createEAttribute(tileEClass, TILE__OFFSET_Y);
		createEAttribute(tileEClass, TILE__RATE);
		createEAttribute(tileEClass, TILE__PLAYBACK);
		createEAttribute(tileEClass, TILE__OVERLAY_COLOR);
		createEAttribute(tileEClass, TILE__TAGS);
		createEAttribute(tileEClass, TILE__OUTLINES);
		createEAttribute(tileEClass, TILE__OCCLUDERS);
		createEAttribute(tileEClass, TILE__NAVIGATION);
		createEReference(tileEClass, TILE__FRAMES);
		createEReference(tileEClass, TILE__PROPERTIES);

		tileFrameEClass = createEClass(TILE_FRAME);
		createEAttribute(tileFrameEClass, TILE_FRAME__ADDRESS);
		createEAttribute(tileFrameEClass, TILE_FRAME__DURATION);

		tileGroupEClass = createEClass(TILE_GROUP);
		createEAttribute(tileGroupEClass, TILE_GROUP__NAME);
		createEAttribute(tileGroupEClass, TILE_GROUP__TILES);
		createEAttribute(tileGroupEClass, TILE_GROUP__ICON);

		terrainEClass = createEClass(TERRAIN);
		createEAttribute(terrainEClass, TERRAIN__COLOR);
		createEAttribute(terrainEClass, TERRAIN__JOINS_EMPTY);
		createEAttribute(terrainEClass, TERRAIN__JOINS);
		createEReference(terrainEClass, TERRAIN__PROPERTIES);

		tileTurningEClass = createEClass(TILE_TURNING);
		createEAttribute(tileTurningEClass, TILE_TURNING__MAY_FLIP_X);
		createEAttribute(tileTurningEClass, TILE_TURNING__MAY_FLIP_Y);
		createEAttribute(tileTurningEClass, TILE_TURNING__MAY_TURN);
		createEAttribute(tileTurningEClass, TILE_TURNING__PREFER_UPRIGHT);

		ruleTerrainEClass = createEClass(RULE_TERRAIN);
		createEAttribute(ruleTerrainEClass, RULE_TERRAIN__MODE);
		createEAttribute(ruleTerrainEClass, RULE_TERRAIN__FALLBACK);
		createEAttribute(ruleTerrainEClass, RULE_TERRAIN__ICON_SHEET);
		createEAttribute(ruleTerrainEClass, RULE_TERRAIN__ICON_ADDRESS);
		createEReference(ruleTerrainEClass, RULE_TERRAIN__RULES);
		createEReference(ruleTerrainEClass, RULE_TERRAIN__FLIPS_AND_TURNS);

		tileUseEClass = createEClass(TILE_USE);
		createEAttribute(tileUseEClass, TILE_USE__SHEET);
		createEAttribute(tileUseEClass, TILE_USE__ADDRESS);

		ruleEClass = createEClass(RULE);
		createEAttribute(ruleEClass, RULE__MASK);
		createEAttribute(ruleEClass, RULE__IGNORE);

		wangSetEClass = createEClass(WANG_SET);
		createEAttribute(wangSetEClass, WANG_SET__KIND);
		createEReference(wangSetEClass, WANG_SET__TERRAINS);
		createEReference(wangSetEClass, WANG_SET__TILES);
		createEReference(wangSetEClass, WANG_SET__PROPERTIES);
		createEReference(wangSetEClass, WANG_SET__FLIPS_AND_TURNS);

		wangTerrainEClass = createEClass(WANG_TERRAIN);
		createEAttribute(wangTerrainEClass, WANG_TERRAIN__PROBABILITY);

		wangTileEClass = createEClass(WANG_TILE);
		createEAttribute(wangTileEClass, WANG_TILE__NORTH);
		createEAttribute(wangTileEClass, WANG_TILE__NORTH_EAST);
		createEAttribute(wangTileEClass, WANG_TILE__EAST);
		createEAttribute(wangTileEClass, WANG_TILE__SOUTH_EAST);
		createEAttribute(wangTileEClass, WANG_TILE__SOUTH);
		createEAttribute(wangTileEClass, WANG_TILE__SOUTH_WEST);
		createEAttribute(wangTileEClass, WANG_TILE__WEST);
		createEAttribute(wangTileEClass, WANG_TILE__NORTH_WEST);

		materialEClass = createEClass(MATERIAL);
		createEAttribute(materialEClass, MATERIAL__TEXTURE);
		createEAttribute(materialEClass, MATERIAL__COLUMNS);
		createEAttribute(materialEClass, MATERIAL__ROWS);
		createEAttribute(materialEClass, MATERIAL__SMOOTH);
		createEAttribute(materialEClass, MATERIAL__LIT);
		createEAttribute(materialEClass, MATERIAL__SHADER);

		spriteEClass = createEClass(SPRITE);
		createEAttribute(spriteEClass, SPRITE__FRAME);
		createEAttribute(spriteEClass, SPRITE__PIVOT_X);
		createEAttribute(spriteEClass, SPRITE__PIVOT_Y);
		createEAttribute(spriteEClass, SPRITE__FLIP_X);
		createEAttribute(spriteEClass, SPRITE__FLIP_Y);
		createEAttribute(spriteEClass, SPRITE__PLAYING);
		createEAttribute(spriteEClass, SPRITE__TARGET);
		createEAttribute(spriteEClass, SPRITE__TILESET);
		createEAttribute(spriteEClass, SPRITE__SHEET);
		createEAttribute(spriteEClass, SPRITE__TILE);
		createEReference(spriteEClass, SPRITE__ANIMATIONS);

		animationEClass = createEClass(ANIMATION);
		createEAttribute(animationEClass, ANIMATION__NAME);
		createEAttribute(animationEClass, ANIMATION__FRAMES);
		createEAttribute(animationEClass, ANIMATION__RATE);
		createEAttribute(animationEClass, ANIMATION__LOOP);

		repeatingImageEClass = createEClass(REPEATING_IMAGE);
		createEAttribute(repeatingImageEClass, REPEATING_IMAGE__REPEAT_X);
		createEAttribute(repeatingImageEClass, REPEATING_IMAGE__REPEAT_Y);

		labelEClass = createEClass(LABEL);
		createEAttribute(labelEClass, LABEL__TEXT);
		createEAttribute(labelEClass, LABEL__FONT);
		createEAttribute(labelEClass, LABEL__SIZE);
		createEAttribute(labelEClass, LABEL__ALIGN);
		createEAttribute(labelEClass, LABEL__FAMILY);
		createEAttribute(labelEClass, LABEL__WRAP_WIDTH);
		createEAttribute(labelEClass, LABEL__JUSTIFY);
		createEAttribute(labelEClass, LABEL__BOLD);
		createEAttribute(labelEClass, LABEL__ITALIC);
		createEAttribute(labelEClass, LABEL__UNDERLINE);
		createEAttribute(labelEClass, LABEL__STRIKEOUT);

		cameraEClass = createEClass(CAMERA);
		createEAttribute(cameraEClass, CAMERA__PROJECTION);
		createEAttribute(cameraEClass, CAMERA__ORTHO_HEIGHT);
		createEAttribute(cameraEClass, CAMERA__FOV_Y);
		createEAttribute(cameraEClass, CAMERA__ACTIVE);
		createEAttribute(cameraEClass, CAMERA__PIXEL_SNAP);
		createEAttribute(cameraEClass, CAMERA__FOLLOW);
		createEAttribute(cameraEClass, CAMERA__DEAD_ZONE_X);
		createEAttribute(cameraEClass, CAMERA__DEAD_ZONE_Y);
		createEAttribute(cameraEClass, CAMERA__SMOOTHING);
		createEAttribute(cameraEClass, CAMERA__LIMITS);
		createEAttribute(cameraEClass, CAMERA__TARGET);
		createEAttribute(cameraEClass, CAMERA__WIDTH);
		createEAttribute(cameraEClass, CAMERA__HEIGHT);
		createEAttribute(cameraEClass, CAMERA__HZ);

		lightEClass = createEClass(LIGHT);
		createEAttribute(lightEClass, LIGHT__COLOR);
		createEAttribute(lightEClass, LIGHT__INTENSITY);
		createEAttribute(lightEClass, LIGHT__RADIUS);
		createEAttribute(lightEClass, LIGHT__SPREAD);
		createEAttribute(lightEClass, LIGHT__SHADOWS);

		screenLayerEClass = createEClass(SCREEN_LAYER);

		buttonEClass = createEClass(BUTTON);
		createEAttribute(buttonEClass, BUTTON__ENABLED);
		createEAttribute(buttonEClass, BUTTON__ACTION);
		createEAttribute(buttonEClass, BUTTON__HOVER_TINT);
		createEAttribute(buttonEClass, BUTTON__PRESSED_TINT);

		scriptEClass = createEClass(SCRIPT);
		createEAttribute(scriptEClass, SCRIPT__FILE);
		createEReference(scriptEClass, SCRIPT__PROPERTIES);

		rigidBodyEClass = createEClass(RIGID_BODY);
		createEAttribute(rigidBodyEClass, RIGID_BODY__TYPE);
		createEAttribute(rigidBodyEClass, RIGID_BODY__SHAPE);
		createEAttribute(rigidBodyEClass, RIGID_BODY__WIDTH);
		createEAttribute(rigidBodyEClass, RIGID_BODY__HEIGHT);
		createEAttribute(rigidBodyEClass, RIGID_BODY__RADIUS);
		createEAttribute(rigidBodyEClass, RIGID_BODY__OFFSET_X);
		createEAttribute(rigidBodyEClass, RIGID_BODY__OFFSET_Y);
		createEAttribute(rigidBodyEClass, RIGID_BODY__FRICTION);
		createEAttribute(rigidBodyEClass, RIGID_BODY__BOUNCE);
		createEAttribute(rigidBodyEClass, RIGID_BODY__GRAVITY_SCALE);
		createEAttribute(rigidBodyEClass, RIGID_BODY__DAMPING);
		createEAttribute(rigidBodyEClass, RIGID_BODY__ROTATES);
		createEAttribute(rigidBodyEClass, RIGID_BODY__TRIGGER);
		createEAttribute(rigidBodyEClass, RIGID_BODY__PHYSICS_LAYER);
		createEAttribute(rigidBodyEClass, RIGID_BODY__PHYSICS_MASK);

		markerEClass = createEClass(MARKER);
		createEAttribute(markerEClass, MARKER__SHAPE);
		createEAttribute(markerEClass, MARKER__WIDTH);
		createEAttribute(markerEClass, MARKER__HEIGHT);
		createEAttribute(markerEClass, MARKER__POINTS);

		instanceEClass = createEClass(INSTANCE);
		createEAttribute(instanceEClass, INSTANCE__SCENE);
		createEReference(instanceEClass, INSTANCE__OVERRIDES);

		asepriteSourceEClass = createEClass(ASEPRITE_SOURCE);
		createEAttribute(asepriteSourceEClass, ASEPRITE_SOURCE__FILE);
		createEAttribute(asepriteSourceEClass, ASEPRITE_SOURCE__FRAME);
		createEAttribute(asepriteSourceEClass, ASEPRITE_SOURCE__ANIMATE);
		createEAttribute(asepriteSourceEClass, ASEPRITE_SOURCE__TAG);
		createEAttribute(asepriteSourceEClass, ASEPRITE_SOURCE__TILESET);
		createEAttribute(asepriteSourceEClass, ASEPRITE_SOURCE__LAYERS);

		asepriteLayerEClass = createEClass(ASEPRITE_LAYER);
		createEAttribute(asepriteLayerEClass, ASEPRITE_LAYER__LAYER);
		createEAttribute(asepriteLayerEClass, ASEPRITE_LAYER__FILE_CELLS);
		createEAttribute(asepriteLayerEClass, ASEPRITE_LAYER__SEEN);

		valueOverrideEClass = createEClass(VALUE_OVERRIDE);
		createEAttribute(valueOverrideEClass, VALUE_OVERRIDE__TARGET);
		createEAttribute(valueOverrideEClass, VALUE_OVERRIDE__PART);
		createEAttribute(valueOverrideEClass, VALUE_OVERRIDE__ATTRIBUTE);
		createEAttribute(valueOverrideEClass, VALUE_OVERRIDE__VALUE);

		propertyEClass = createEClass(PROPERTY);
		createEAttribute(propertyEClass, PROPERTY__NAME);

		textPropertyEClass = createEClass(TEXT_PROPERTY);
		createEAttribute(textPropertyEClass, TEXT_PROPERTY__VALUE);

		numberPropertyEClass = createEClass(NUMBER_PROPERTY);
		createEAttribute(numberPropertyEClass, NUMBER_PROPERTY__VALUE);

		wholePropertyEClass = createEClass(WHOLE_PROPERTY);
		createEAttribute(wholePropertyEClass, WHOLE_PROPERTY__VALUE);

		flagPropertyEClass = createEClass(FLAG_PROPERTY);
		createEAttribute(flagPropertyEClass, FLAG_PROPERTY__VALUE);

		colorPropertyEClass = createEClass(COLOR_PROPERTY);
		createEAttribute(colorPropertyEClass, COLOR_PROPERTY__VALUE);

		assetPropertyEClass = createEClass(ASSET_PROPERTY);
		createEAttribute(assetPropertyEClass, ASSET_PROPERTY__VALUE);

		nodePropertyEClass = createEClass(NODE_PROPERTY);
		createEAttribute(nodePropertyEClass, NODE_PROPERTY__VALUE);

		imageCutEClass = createEClass(IMAGE_CUT);
		createEAttribute(imageCutEClass, IMAGE_CUT__IMAGE);
		createEAttribute(imageCutEClass, IMAGE_CUT__CELL_WIDTH);
		createEAttribute(imageCutEClass, IMAGE_CUT__CELL_HEIGHT);
		createEAttribute(imageCutEClass, IMAGE_CUT__MARGIN);
		createEAttribute(imageCutEClass, IMAGE_CUT__SPACING);
		createEReference(imageCutEClass, IMAGE_CUT__FRAMES);

		frameEClass = createEClass(FRAME);
		createEAttribute(frameEClass, FRAME__X);
		createEAttribute(frameEClass, FRAME__Y);
		createEAttribute(frameEClass, FRAME__WIDTH);
		createEAttribute(frameEClass, FRAME__HEIGHT);
		createEAttribute(frameEClass, FRAME__OUTLINES);

		savedStampEClass = createEClass(SAVED_STAMP);
		createEAttribute(savedStampEClass, SAVED_STAMP__NAME);
		createEReference(savedStampEClass, SAVED_STAMP__LAYERS);

		stampLayerEClass = createEClass(STAMP_LAYER);
		createEAttribute(stampLayerEClass, STAMP_LAYER__NAME);
		createEReference(stampLayerEClass, STAMP_LAYER__SLOTS);
		createEAttribute(stampLayerEClass, STAMP_LAYER__CELLS);
		createEAttribute(stampLayerEClass, STAMP_LAYER__PINS);

		// Create enums
		bodyKindEEnum = createEEnum(BODY_KIND);
		bodyShapeEEnum = createEEnum(BODY_SHAPE);
		alignmentEEnum = createEEnum(ALIGNMENT);
		shadowsEEnum = createEEnum(SHADOWS);
		lensEEnum = createEEnum(LENS);
		markerShapeEEnum = createEEnum(MARKER_SHAPE);
		gridShapeEEnum = createEEnum(GRID_SHAPE);
		staggerEEnum = createEEnum(STAGGER);
		renderOrderEEnum = createEEnum(RENDER_ORDER);
		blendModeEEnum = createEEnum(BLEND_MODE);
		layerKindEEnum = createEEnum(LAYER_KIND);
		drawOrderEEnum = createEEnum(DRAW_ORDER);
		renderSizeEEnum = createEEnum(RENDER_SIZE);
		fillModeEEnum = createEEnum(FILL_MODE);
		collisionShapeEEnum = createEEnum(COLLISION_SHAPE);
		collisionRoleEEnum = createEEnum(COLLISION_ROLE);
		playbackEEnum = createEEnum(PLAYBACK);
		blockKindEEnum = createEEnum(BLOCK_KIND);
		terrainModeEEnum = createEEnum(TERRAIN_MODE);
		fallbackEEnum = createEEnum(FALLBACK);
		wangKindEEnum = createEEnum(WANG_KIND);

		// Create data types
		frameListEDataType = createEDataType(FRAME_LIST);
		pointsEDataType = createEDataType(POINTS);
		nodeRefEDataType = createEDataType(NODE_REF);
		assetPathEDataType = createEDataType(ASSET_PATH);
		rgbaEDataType = createEDataType(RGBA);
		cellRectEDataType = createEDataType(CELL_RECT);
		cellGridEDataType = createEDataType(CELL_GRID);
		xmlElementEDataType = createEDataType(XML_ELEMENT);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private boolean isInitialized = false;

	/**
	 * Complete the initialization of the package and its meta-model.  This
	 * method is guarded to have no affect on any invocation but its first.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public void initializePackageContents() {
		if (isInitialized) return;
		isInitialized = true;

		// Initialize package
		setName(eNAME);
		setNsPrefix(eNS_PREFIX);
		setNsURI(eNS_URI);

		// Create type parameters

		// Set bounds for type parameters

		// Add supertypes to classes
		projectEClass.getESuperTypes().add(this.getDocument());
		sceneEClass.getESuperTypes().add(this.getDocument());
		opaqueComponentEClass.getESuperTypes().add(this.getComponent());
		tilemapEClass.getESuperTypes().add(this.getComponent());
		tilesetEClass.getESuperTypes().add(this.getDocument());
		sheetEClass.getESuperTypes().add(this.getTilesetPart());
		gridSheetEClass.getESuperTypes().add(this.getSheet());
		imageCollectionEClass.getESuperTypes().add(this.getSheet());
		asepriteSheetEClass.getESuperTypes().add(this.getSheet());
		colorSheetEClass.getESuperTypes().add(this.getSheet());
		bakedSheetEClass.getESuperTypes().add(this.getSheet());
		blockSheetEClass.getESuperTypes().add(this.getBakedSheet());
		maskSheetEClass.getESuperTypes().add(this.getBakedSheet());
		terrainEClass.getESuperTypes().add(this.getTilesetPart());
		ruleTerrainEClass.getESuperTypes().add(this.getTerrain());
		ruleEClass.getESuperTypes().add(this.getTileUse());
		wangSetEClass.getESuperTypes().add(this.getTilesetPart());
		wangTerrainEClass.getESuperTypes().add(this.getTerrain());
		wangTileEClass.getESuperTypes().add(this.getTileUse());
		spriteEClass.getESuperTypes().add(this.getComponent());
		repeatingImageEClass.getESuperTypes().add(this.getComponent());
		labelEClass.getESuperTypes().add(this.getComponent());
		cameraEClass.getESuperTypes().add(this.getComponent());
		lightEClass.getESuperTypes().add(this.getComponent());
		screenLayerEClass.getESuperTypes().add(this.getComponent());
		buttonEClass.getESuperTypes().add(this.getComponent());
		scriptEClass.getESuperTypes().add(this.getComponent());
		rigidBodyEClass.getESuperTypes().add(this.getComponent());
		markerEClass.getESuperTypes().add(this.getComponent());
		instanceEClass.getESuperTypes().add(this.getComponent());
		asepriteSourceEClass.getESuperTypes().add(this.getComponent());
		asepriteLayerEClass.getESuperTypes().add(this.getComponent());
		textPropertyEClass.getESuperTypes().add(this.getProperty());
		numberPropertyEClass.getESuperTypes().add(this.getProperty());
		wholePropertyEClass.getESuperTypes().add(this.getProperty());
		flagPropertyEClass.getESuperTypes().add(this.getProperty());
		colorPropertyEClass.getESuperTypes().add(this.getProperty());
		assetPropertyEClass.getESuperTypes().add(this.getProperty());
		nodePropertyEClass.getESuperTypes().add(this.getProperty());

		// Initialize classes and features; add operations and parameters
		initEClass(documentEClass, Document.class, "Document", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEReference(getDocument_Conflicts(), this.getConflict(), null, "conflicts", null, 0, -1, Document.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(conflictEClass, Conflict.class, "Conflict", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getConflict_Description(), ecorePackage.getEString(), "description", "", 0, 1, Conflict.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getConflict_Feature(), ecorePackage.getEString(), "feature", "", 0, 1, Conflict.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getConflict_Item(), ecorePackage.getEString(), "item", "", 0, 1, Conflict.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getConflict_Path(), ecorePackage.getEString(), "path", null, 0, -1, Conflict.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, !IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getConflict_Theirs(), ecorePackage.getEString(), "theirs", null, 0, -1, Conflict.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, !IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getConflict_Where(), this.getCellGrid(), "where", "", 0, 1, Conflict.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getConflict_Cells(), this.getCellGrid(), "cells", "", 0, 1, Conflict.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(projectEClass, Project.class, "Project", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getProject_Name(), ecorePackage.getEString(), "name", "", 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProject_StartScene(), this.getAssetPath(), "startScene", null, 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProject_Title(), ecorePackage.getEString(), "title", "", 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProject_Icon(), this.getAssetPath(), "icon", null, 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProject_Width(), ecorePackage.getEInt(), "width", "640", 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProject_Height(), ecorePackage.getEInt(), "height", "360", 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProject_IntegerScale(), ecorePackage.getEBoolean(), "integerScale", "true", 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProject_Fullscreen(), ecorePackage.getEBoolean(), "fullscreen", null, 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getProject_Images(), this.getImageCut(), null, "images", null, 0, -1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getProject_Stamps(), this.getSavedStamp(), null, "stamps", null, 0, -1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getProject_Prefabs(), this.getClassPrefab(), null, "prefabs", null, 0, -1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getProject_Actions(), this.getInputAction(), null, "actions", null, 0, -1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getProject_IgnoredPairs(), this.getIgnoredPair(), null, "ignoredPairs", null, 0, -1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(inputActionEClass, InputAction.class, "InputAction", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getInputAction_Name(), ecorePackage.getEString(), "name", "", 0, 1, InputAction.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInputAction_Buttons(), ecorePackage.getEString(), "buttons", "", 0, 1, InputAction.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInputAction_Left(), ecorePackage.getEString(), "left", "", 0, 1, InputAction.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInputAction_Right(), ecorePackage.getEString(), "right", "", 0, 1, InputAction.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInputAction_Up(), ecorePackage.getEString(), "up", "", 0, 1, InputAction.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInputAction_Down(), ecorePackage.getEString(), "down", "", 0, 1, InputAction.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(ignoredPairEClass, IgnoredPair.class, "IgnoredPair", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getIgnoredPair_First(), ecorePackage.getEInt(), "first", "1", 0, 1, IgnoredPair.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getIgnoredPair_Second(), ecorePackage.getEInt(), "second", "1", 0, 1, IgnoredPair.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(classPrefabEClass, ClassPrefab.class, "ClassPrefab", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getClassPrefab_ClassName(), ecorePackage.getEString(), "className", "", 0, 1, ClassPrefab.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getClassPrefab_Scene(), this.getAssetPath(), "scene", null, 0, 1, ClassPrefab.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(sceneEClass, Scene.class, "Scene", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getScene_PixelsPerUnit(), ecorePackage.getEDouble(), "pixelsPerUnit", "16", 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getScene_Background(), this.getRgba(), "background", null, 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getScene_Ambient(), this.getRgba(), "ambient", "#404050", 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getScene_ParallaxOriginX(), ecorePackage.getEDouble(), "parallaxOriginX", null, 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getScene_ParallaxOriginY(), ecorePackage.getEDouble(), "parallaxOriginY", null, 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getScene_RepeatArea(), this.getCellRect(), "repeatArea", "0 0 0 0", 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getScene_Root(), this.getNode(), null, "root", null, 1, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(nodeEClass, Node.class, "Node", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getNode_Id(), ecorePackage.getEString(), "id", null, 1, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Name(), ecorePackage.getEString(), "name", "", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_X(), ecorePackage.getEDouble(), "x", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Y(), ecorePackage.getEDouble(), "y", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Z(), ecorePackage.getEDouble(), "z", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Rotation(), ecorePackage.getEDouble(), "rotation", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_ScaleX(), ecorePackage.getEDouble(), "scaleX", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_ScaleY(), ecorePackage.getEDouble(), "scaleY", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Visible(), ecorePackage.getEBoolean(), "visible", "true", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Locked(), ecorePackage.getEBoolean(), "locked", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Opacity(), ecorePackage.getEDouble(), "opacity", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Tint(), this.getRgba(), "tint", "#ffffff", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Blend(), this.getBlendMode(), "blend", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_ParallaxX(), ecorePackage.getEDouble(), "parallaxX", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_ParallaxY(), ecorePackage.getEDouble(), "parallaxY", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_ScaleByParallax(), ecorePackage.getEBoolean(), "scaleByParallax", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_SortByY(), ecorePackage.getEBoolean(), "sortByY", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Tags(), ecorePackage.getEString(), "tags", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Material(), this.getMaterial(), null, "material", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Properties(), this.getProperty(), null, "properties", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Components(), this.getComponent(), null, "components", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Children(), this.getNode(), null, "children", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(componentEClass, Component.class, "Component", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(opaqueComponentEClass, OpaqueComponent.class, "OpaqueComponent", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getOpaqueComponent_Xml(), this.getXmlElement(), "xml", null, 1, 1, OpaqueComponent.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tilemapEClass, Tilemap.class, "Tilemap", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTilemap_Tileset(), this.getAssetPath(), "tileset", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_CellSize(), ecorePackage.getEDouble(), "cellSize", "1", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Bounds(), this.getCellRect(), "bounds", "0 0 0 0", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_GrowAsPainted(), ecorePackage.getEBoolean(), "growAsPainted", "true", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_FilledBeyondBounds(), ecorePackage.getEBoolean(), "filledBeyondBounds", "true", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Kind(), this.getLayerKind(), "kind", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_WallHeight(), ecorePackage.getEInt(), "wallHeight", "2", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_CapTexture(), this.getAssetPath(), "capTexture", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_CapMask(), this.getAssetPath(), "capMask", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_CapOutline(), this.getRgba(), "capOutline", "#00000000", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_DrawOrder(), this.getDrawOrder(), "drawOrder", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Shadows(), this.getShadows(), "shadows", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Collidable(), ecorePackage.getEBoolean(), "collidable", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_PhysicsLayer(), ecorePackage.getEInt(), "physicsLayer", "1", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_PhysicsMask(), ecorePackage.getEInt(), "physicsMask", "65535", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Friction(), ecorePackage.getEDouble(), "friction", "0.5", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Bounce(), ecorePackage.getEDouble(), "bounce", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_CollisionInset(), ecorePackage.getEDouble(), "collisionInset", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_CollisionOffsetX(), ecorePackage.getEDouble(), "collisionOffsetX", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_CollisionOffsetY(), ecorePackage.getEDouble(), "collisionOffsetY", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTilemap_Grid(), this.getGrid(), null, "grid", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTilemap_Slots(), this.getSlot(), null, "slots", null, 0, -1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Cells(), this.getCellGrid(), "cells", "", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTilemap_TerrainSlots(), this.getTerrainSlot(), null, "terrainSlots", null, 0, -1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Painted(), this.getCellGrid(), "painted", "", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(slotEClass, Slot.class, "Slot", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSlot_Tileset(), this.getAssetPath(), "tileset", null, 1, 1, Slot.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSlot_Sheet(), ecorePackage.getEString(), "sheet", null, 1, 1, Slot.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(terrainSlotEClass, TerrainSlot.class, "TerrainSlot", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTerrainSlot_Tileset(), this.getAssetPath(), "tileset", null, 1, 1, TerrainSlot.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTerrainSlot_Terrain(), ecorePackage.getEString(), "terrain", null, 1, 1, TerrainSlot.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(gridEClass, Grid.class, "Grid", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getGrid_Shape(), this.getGridShape(), "shape", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_CellWidth(), ecorePackage.getEInt(), "cellWidth", "16", 1, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_CellHeight(), ecorePackage.getEInt(), "cellHeight", "16", 1, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_RenderOrder(), this.getRenderOrder(), "renderOrder", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_Stagger(), this.getStagger(), "stagger", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_SideLength(), ecorePackage.getEInt(), "sideLength", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_ColumnStepX(), ecorePackage.getEDouble(), "columnStepX", "16", 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_ColumnStepY(), ecorePackage.getEDouble(), "columnStepY", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_RowStepX(), ecorePackage.getEDouble(), "rowStepX", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_RowStepY(), ecorePackage.getEDouble(), "rowStepY", "16", 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_BackToFront(), ecorePackage.getEBoolean(), "backToFront", "true", 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tilesetEClass, Tileset.class, "Tileset", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTileset_Id(), ecorePackage.getEString(), "id", null, 1, 1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileset_Name(), ecorePackage.getEString(), "name", "", 0, 1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileset_Source(), this.getAssetPath(), "source", null, 0, 1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileset_Script(), this.getAssetPath(), "script", null, 0, 1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTileset_Grid(), this.getGrid(), null, "grid", null, 1, 1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTileset_Sheets(), this.getSheet(), null, "sheets", null, 0, -1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTileset_Terrains(), this.getRuleTerrain(), null, "terrains", null, 0, -1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTileset_WangSets(), this.getWangSet(), null, "wangSets", null, 0, -1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTileset_Properties(), this.getProperty(), null, "properties", null, 0, -1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tilesetPartEClass, TilesetPart.class, "TilesetPart", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTilesetPart_Id(), ecorePackage.getEString(), "id", null, 1, 1, TilesetPart.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilesetPart_Name(), ecorePackage.getEString(), "name", "", 0, 1, TilesetPart.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(sheetEClass, Sheet.class, "Sheet", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSheet_OffsetX(), ecorePackage.getEInt(), "offsetX", null, 0, 1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSheet_OffsetY(), ecorePackage.getEInt(), "offsetY", null, 0, 1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSheet_RenderSize(), this.getRenderSize(), "renderSize", null, 0, 1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSheet_FillMode(), this.getFillMode(), "fillMode", null, 0, 1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getSheet_Tiles(), this.getTile(), null, "tiles", null, 0, -1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getSheet_Groups(), this.getTileGroup(), null, "groups", null, 0, -1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(gridSheetEClass, GridSheet.class, "GridSheet", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getGridSheet_Image(), this.getAssetPath(), "image", null, 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_TileWidth(), ecorePackage.getEInt(), "tileWidth", "16", 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_TileHeight(), ecorePackage.getEInt(), "tileHeight", "16", 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Columns(), ecorePackage.getEInt(), "columns", "1", 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Rows(), ecorePackage.getEInt(), "rows", "1", 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Margin(), ecorePackage.getEInt(), "margin", null, 0, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Spacing(), ecorePackage.getEInt(), "spacing", null, 0, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_TransparentColor(), this.getRgba(), "transparentColor", null, 0, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Numbered(), ecorePackage.getEBoolean(), "numbered", null, 0, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(imageCollectionEClass, ImageCollection.class, "ImageCollection", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEReference(getImageCollection_Pictures(), this.getPicture(), null, "pictures", null, 0, -1, ImageCollection.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(pictureEClass, Picture.class, "Picture", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getPicture_Number(), ecorePackage.getEInt(), "number", null, 1, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_Image(), this.getAssetPath(), "image", null, 1, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_X(), ecorePackage.getEInt(), "x", null, 0, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_Y(), ecorePackage.getEInt(), "y", null, 0, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_Width(), ecorePackage.getEInt(), "width", "16", 1, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_Height(), ecorePackage.getEInt(), "height", "16", 1, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(asepriteSheetEClass, AsepriteSheet.class, "AsepriteSheet", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getAsepriteSheet_Number(), ecorePackage.getEInt(), "number", null, 0, 1, AsepriteSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteSheet_TileWidth(), ecorePackage.getEInt(), "tileWidth", "16", 0, 1, AsepriteSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteSheet_TileHeight(), ecorePackage.getEInt(), "tileHeight", "16", 0, 1, AsepriteSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteSheet_Count(), ecorePackage.getEInt(), "count", null, 0, 1, AsepriteSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteSheet_Seen(), ecorePackage.getEString(), "seen", null, 0, -1, AsepriteSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, !IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(colorSheetEClass, ColorSheet.class, "ColorSheet", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(bakedSheetEClass, BakedSheet.class, "BakedSheet", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getBakedSheet_Color(), this.getRgba(), "color", "#5fb760", 0, 1, BakedSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getBakedSheet_JoinsEmpty(), ecorePackage.getEBoolean(), "joinsEmpty", null, 0, 1, BakedSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getBakedSheet_Joins(), ecorePackage.getEString(), "joins", null, 0, -1, BakedSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(blockSheetEClass, BlockSheet.class, "BlockSheet", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getBlockSheet_Kind(), this.getBlockKind(), "kind", null, 0, 1, BlockSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getBlockSheet_Rate(), ecorePackage.getEDouble(), "rate", "8", 0, 1, BlockSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getBlockSheet_Playback(), this.getPlayback(), "playback", null, 0, 1, BlockSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getBlockSheet_Pictures(), this.getBlockPicture(), null, "pictures", null, 0, -1, BlockSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(blockPictureEClass, BlockPicture.class, "BlockPicture", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getBlockPicture_Image(), this.getAssetPath(), "image", null, 1, 1, BlockPicture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getBlockPicture_Frame(), ecorePackage.getEInt(), "frame", "-1", 0, 1, BlockPicture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(maskSheetEClass, MaskSheet.class, "MaskSheet", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getMaskSheet_Mask(), this.getAssetPath(), "mask", null, 0, 1, MaskSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaskSheet_Outline(), this.getRgba(), "outline", "#00000000", 0, 1, MaskSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getMaskSheet_Textures(), this.getMaskTexture(), null, "textures", null, 0, -1, MaskSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(maskTextureEClass, MaskTexture.class, "MaskTexture", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getMaskTexture_Image(), this.getAssetPath(), "image", null, 1, 1, MaskTexture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaskTexture_Weight(), ecorePackage.getEDouble(), "weight", "1", 0, 1, MaskTexture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tileEClass, Tile.class, "Tile", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTile_Address(), ecorePackage.getEInt(), "address", null, 1, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Name(), ecorePackage.getEString(), "name", "", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Priority(), ecorePackage.getEDouble(), "priority", "1", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_SortOffset(), ecorePackage.getEInt(), "sortOffset", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Collision(), this.getCollisionShape(), "collision", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_RectX(), ecorePackage.getEDouble(), "rectX", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_RectY(), ecorePackage.getEDouble(), "rectY", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_RectWidth(), ecorePackage.getEDouble(), "rectWidth", "1", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_RectHeight(), ecorePackage.getEDouble(), "rectHeight", "1", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Role(), this.getCollisionRole(), "role", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_OneWayAngle(), ecorePackage.getEDouble(), "oneWayAngle", "45", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_AreaName(), ecorePackage.getEString(), "areaName", "", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_OwnSurface(), ecorePackage.getEBoolean(), "ownSurface", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Friction(), ecorePackage.getEDouble(), "friction", "0.5", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Bounciness(), ecorePackage.getEDouble(), "bounciness", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_CollisionScale(), ecorePackage.getEDouble(), "collisionScale", "1", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_SpanColumns(), ecorePackage.getEInt(), "spanColumns", "1", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_SpanRows(), ecorePackage.getEInt(), "spanRows", "1", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_OffsetX(), ecorePackage.getEInt(), "offsetX", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_OffsetY(), ecorePackage.getEInt(), "offsetY", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Rate(), ecorePackage.getEDouble(), "rate", "8", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Playback(), this.getPlayback(), "playback", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_OverlayColor(), this.getRgba(), "overlayColor", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Tags(), ecorePackage.getEString(), "tags", null, 0, -1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Outlines(), this.getPoints(), "outlines", null, 0, -1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, !IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Occluders(), this.getPoints(), "occluders", null, 0, -1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, !IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Navigation(), this.getPoints(), "navigation", null, 0, -1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, !IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTile_Frames(), this.getTileFrame(), null, "frames", null, 0, -1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTile_Properties(), this.getProperty(), null, "properties", null, 0, -1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tileFrameEClass, TileFrame.class, "TileFrame", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTileFrame_Address(), ecorePackage.getEInt(), "address", null, 1, 1, TileFrame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileFrame_Duration(), ecorePackage.getEInt(), "duration", null, 0, 1, TileFrame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tileGroupEClass, TileGroup.class, "TileGroup", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTileGroup_Name(), ecorePackage.getEString(), "name", "", 0, 1, TileGroup.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileGroup_Tiles(), this.getFrameList(), "tiles", "0", 0, 1, TileGroup.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileGroup_Icon(), ecorePackage.getEInt(), "icon", null, 0, 1, TileGroup.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(terrainEClass, Terrain.class, "Terrain", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTerrain_Color(), this.getRgba(), "color", "#5fb760", 0, 1, Terrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTerrain_JoinsEmpty(), ecorePackage.getEBoolean(), "joinsEmpty", null, 0, 1, Terrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTerrain_Joins(), ecorePackage.getEString(), "joins", null, 0, -1, Terrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTerrain_Properties(), this.getProperty(), null, "properties", null, 0, -1, Terrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tileTurningEClass, TileTurning.class, "TileTurning", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTileTurning_MayFlipX(), ecorePackage.getEBoolean(), "mayFlipX", "true", 0, 1, TileTurning.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileTurning_MayFlipY(), ecorePackage.getEBoolean(), "mayFlipY", "true", 0, 1, TileTurning.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileTurning_MayTurn(), ecorePackage.getEBoolean(), "mayTurn", "true", 0, 1, TileTurning.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileTurning_PreferUpright(), ecorePackage.getEBoolean(), "preferUpright", "true", 0, 1, TileTurning.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(ruleTerrainEClass, RuleTerrain.class, "RuleTerrain", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getRuleTerrain_Mode(), this.getTerrainMode(), "mode", null, 0, 1, RuleTerrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRuleTerrain_Fallback(), this.getFallback(), "fallback", null, 0, 1, RuleTerrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRuleTerrain_IconSheet(), ecorePackage.getEString(), "iconSheet", "", 0, 1, RuleTerrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRuleTerrain_IconAddress(), ecorePackage.getEInt(), "iconAddress", null, 0, 1, RuleTerrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getRuleTerrain_Rules(), this.getRule(), null, "rules", null, 0, -1, RuleTerrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getRuleTerrain_FlipsAndTurns(), this.getTileTurning(), null, "flipsAndTurns", null, 0, 1, RuleTerrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tileUseEClass, TileUse.class, "TileUse", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTileUse_Sheet(), ecorePackage.getEString(), "sheet", null, 1, 1, TileUse.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileUse_Address(), ecorePackage.getEInt(), "address", null, 1, 1, TileUse.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(ruleEClass, Rule.class, "Rule", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getRule_Mask(), ecorePackage.getEInt(), "mask", null, 1, 1, Rule.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRule_Ignore(), ecorePackage.getEInt(), "ignore", null, 0, 1, Rule.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(wangSetEClass, WangSet.class, "WangSet", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getWangSet_Kind(), this.getWangKind(), "kind", null, 0, 1, WangSet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getWangSet_Terrains(), this.getWangTerrain(), null, "terrains", null, 0, -1, WangSet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getWangSet_Tiles(), this.getWangTile(), null, "tiles", null, 0, -1, WangSet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getWangSet_Properties(), this.getProperty(), null, "properties", null, 0, -1, WangSet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getWangSet_FlipsAndTurns(), this.getTileTurning(), null, "flipsAndTurns", null, 0, 1, WangSet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(wangTerrainEClass, WangTerrain.class, "WangTerrain", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getWangTerrain_Probability(), ecorePackage.getEDouble(), "probability", "1", 0, 1, WangTerrain.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(wangTileEClass, WangTile.class, "WangTile", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getWangTile_North(), ecorePackage.getEInt(), "north", null, 0, 1, WangTile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getWangTile_NorthEast(), ecorePackage.getEInt(), "northEast", null, 0, 1, WangTile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getWangTile_East(), ecorePackage.getEInt(), "east", null, 0, 1, WangTile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getWangTile_SouthEast(), ecorePackage.getEInt(), "southEast", null, 0, 1, WangTile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getWangTile_South(), ecorePackage.getEInt(), "south", null, 0, 1, WangTile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getWangTile_SouthWest(), ecorePackage.getEInt(), "southWest", null, 0, 1, WangTile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getWangTile_West(), ecorePackage.getEInt(), "west", null, 0, 1, WangTile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getWangTile_NorthWest(), ecorePackage.getEInt(), "northWest", null, 0, 1, WangTile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(materialEClass, Material.class, "Material", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getMaterial_Texture(), this.getAssetPath(), "texture", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaterial_Columns(), ecorePackage.getEInt(), "columns", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaterial_Rows(), ecorePackage.getEInt(), "rows", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaterial_Smooth(), ecorePackage.getEBoolean(), "smooth", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaterial_Lit(), ecorePackage.getEBoolean(), "lit", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaterial_Shader(), this.getAssetPath(), "shader", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(spriteEClass, Sprite.class, "Sprite", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSprite_Frame(), ecorePackage.getEInt(), "frame", null, 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_PivotX(), ecorePackage.getEDouble(), "pivotX", "0.5", 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_PivotY(), ecorePackage.getEDouble(), "pivotY", "0.5", 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_FlipX(), ecorePackage.getEBoolean(), "flipX", null, 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_FlipY(), ecorePackage.getEBoolean(), "flipY", null, 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_Playing(), ecorePackage.getEString(), "playing", "", 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_Target(), ecorePackage.getEString(), "target", "", 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_Tileset(), this.getAssetPath(), "tileset", null, 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_Sheet(), ecorePackage.getEString(), "sheet", "", 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_Tile(), ecorePackage.getEInt(), "tile", null, 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getSprite_Animations(), this.getAnimation(), null, "animations", null, 0, -1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(animationEClass, Animation.class, "Animation", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getAnimation_Name(), ecorePackage.getEString(), "name", "", 0, 1, Animation.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimation_Frames(), this.getFrameList(), "frames", "0", 0, 1, Animation.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimation_Rate(), ecorePackage.getEDouble(), "rate", "8", 0, 1, Animation.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimation_Loop(), ecorePackage.getEBoolean(), "loop", "true", 0, 1, Animation.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(repeatingImageEClass, RepeatingImage.class, "RepeatingImage", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getRepeatingImage_RepeatX(), ecorePackage.getEBoolean(), "repeatX", "true", 0, 1, RepeatingImage.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRepeatingImage_RepeatY(), ecorePackage.getEBoolean(), "repeatY", "true", 0, 1, RepeatingImage.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(labelEClass, Label.class, "Label", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getLabel_Text(), ecorePackage.getEString(), "text", "Text", 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Font(), this.getAssetPath(), "font", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Size(), ecorePackage.getEInt(), "size", "16", 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Align(), this.getAlignment(), "align", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Family(), ecorePackage.getEString(), "family", "", 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_WrapWidth(), ecorePackage.getEInt(), "wrapWidth", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Justify(), ecorePackage.getEBoolean(), "justify", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Bold(), ecorePackage.getEBoolean(), "bold", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Italic(), ecorePackage.getEBoolean(), "italic", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Underline(), ecorePackage.getEBoolean(), "underline", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Strikeout(), ecorePackage.getEBoolean(), "strikeout", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(cameraEClass, Camera.class, "Camera", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getCamera_Projection(), this.getLens(), "projection", null, 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_OrthoHeight(), ecorePackage.getEDouble(), "orthoHeight", "12", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_FovY(), ecorePackage.getEDouble(), "fovY", "60", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Active(), ecorePackage.getEBoolean(), "active", "true", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_PixelSnap(), ecorePackage.getEBoolean(), "pixelSnap", "true", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Follow(), this.getNodeRef(), "follow", null, 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_DeadZoneX(), ecorePackage.getEDouble(), "deadZoneX", null, 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_DeadZoneY(), ecorePackage.getEDouble(), "deadZoneY", null, 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Smoothing(), ecorePackage.getEDouble(), "smoothing", null, 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Limits(), this.getNodeRef(), "limits", null, 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Target(), ecorePackage.getEString(), "target", "", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Width(), ecorePackage.getEInt(), "width", "256", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Height(), ecorePackage.getEInt(), "height", "256", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Hz(), ecorePackage.getEDouble(), "hz", null, 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(lightEClass, Light.class, "Light", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getLight_Color(), this.getRgba(), "color", "#ffffff", 0, 1, Light.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLight_Intensity(), ecorePackage.getEDouble(), "intensity", "1", 0, 1, Light.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLight_Radius(), ecorePackage.getEDouble(), "radius", "6", 0, 1, Light.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLight_Spread(), ecorePackage.getEDouble(), "spread", "360", 0, 1, Light.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLight_Shadows(), ecorePackage.getEBoolean(), "shadows", "true", 0, 1, Light.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(screenLayerEClass, ScreenLayer.class, "ScreenLayer", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(buttonEClass, Button.class, "Button", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getButton_Enabled(), ecorePackage.getEBoolean(), "enabled", "true", 0, 1, Button.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getButton_Action(), ecorePackage.getEString(), "action", "", 0, 1, Button.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getButton_HoverTint(), this.getRgba(), "hoverTint", "#e0e0e0", 0, 1, Button.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getButton_PressedTint(), this.getRgba(), "pressedTint", "#b0b0b0", 0, 1, Button.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(scriptEClass, Script.class, "Script", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getScript_File(), this.getAssetPath(), "file", null, 0, 1, Script.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getScript_Properties(), this.getProperty(), null, "properties", null, 0, -1, Script.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(rigidBodyEClass, RigidBody.class, "RigidBody", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getRigidBody_Type(), this.getBodyKind(), "type", null, 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_Shape(), this.getBodyShape(), "shape", null, 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_Width(), ecorePackage.getEDouble(), "width", "1", 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_Height(), ecorePackage.getEDouble(), "height", "1", 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_Radius(), ecorePackage.getEDouble(), "radius", "0.5", 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_OffsetX(), ecorePackage.getEDouble(), "offsetX", null, 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_OffsetY(), ecorePackage.getEDouble(), "offsetY", null, 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_Friction(), ecorePackage.getEDouble(), "friction", "0.5", 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_Bounce(), ecorePackage.getEDouble(), "bounce", null, 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_GravityScale(), ecorePackage.getEDouble(), "gravityScale", "1", 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_Damping(), ecorePackage.getEDouble(), "damping", null, 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_Rotates(), ecorePackage.getEBoolean(), "rotates", null, 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_Trigger(), ecorePackage.getEBoolean(), "trigger", null, 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_PhysicsLayer(), ecorePackage.getEInt(), "physicsLayer", "1", 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRigidBody_PhysicsMask(), ecorePackage.getEInt(), "physicsMask", "65535", 0, 1, RigidBody.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(markerEClass, Marker.class, "Marker", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getMarker_Shape(), this.getMarkerShape(), "shape", null, 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMarker_Width(), ecorePackage.getEDouble(), "width", "1", 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMarker_Height(), ecorePackage.getEDouble(), "height", "1", 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMarker_Points(), this.getPoints(), "points", "-1,-1 1,-1 0,1", 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(instanceEClass, Instance.class, "Instance", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getInstance_Scene(), this.getAssetPath(), "scene", null, 0, 1, Instance.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getInstance_Overrides(), this.getValueOverride(), null, "overrides", null, 0, -1, Instance.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(asepriteSourceEClass, AsepriteSource.class, "AsepriteSource", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getAsepriteSource_File(), this.getAssetPath(), "file", null, 0, 1, AsepriteSource.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteSource_Frame(), ecorePackage.getEInt(), "frame", null, 0, 1, AsepriteSource.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteSource_Animate(), ecorePackage.getEBoolean(), "animate", null, 0, 1, AsepriteSource.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteSource_Tag(), ecorePackage.getEString(), "tag", "", 0, 1, AsepriteSource.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteSource_Tileset(), this.getAssetPath(), "tileset", null, 0, 1, AsepriteSource.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteSource_Layers(), ecorePackage.getEString(), "layers", null, 0, -1, AsepriteSource.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(asepriteLayerEClass, AsepriteLayer.class, "AsepriteLayer", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getAsepriteLayer_Layer(), ecorePackage.getEString(), "layer", "", 0, 1, AsepriteLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteLayer_FileCells(), ecorePackage.getEString(), "fileCells", "", 0, 1, AsepriteLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAsepriteLayer_Seen(), ecorePackage.getEString(), "seen", null, 0, -1, AsepriteLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, !IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(valueOverrideEClass, ValueOverride.class, "ValueOverride", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getValueOverride_Target(), ecorePackage.getEString(), "target", null, 1, 1, ValueOverride.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getValueOverride_Part(), ecorePackage.getEString(), "part", "", 0, 1, ValueOverride.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getValueOverride_Attribute(), ecorePackage.getEString(), "attribute", null, 1, 1, ValueOverride.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getValueOverride_Value(), ecorePackage.getEString(), "value", null, 0, 1, ValueOverride.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(propertyEClass, Property.class, "Property", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getProperty_Name(), ecorePackage.getEString(), "name", "", 0, 1, Property.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(textPropertyEClass, TextProperty.class, "TextProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTextProperty_Value(), ecorePackage.getEString(), "value", "", 0, 1, TextProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(numberPropertyEClass, NumberProperty.class, "NumberProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getNumberProperty_Value(), ecorePackage.getEDouble(), "value", null, 0, 1, NumberProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(wholePropertyEClass, WholeProperty.class, "WholeProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getWholeProperty_Value(), ecorePackage.getEInt(), "value", null, 0, 1, WholeProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(flagPropertyEClass, FlagProperty.class, "FlagProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getFlagProperty_Value(), ecorePackage.getEBoolean(), "value", null, 0, 1, FlagProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(colorPropertyEClass, ColorProperty.class, "ColorProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getColorProperty_Value(), this.getRgba(), "value", "#ffffff", 0, 1, ColorProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(assetPropertyEClass, AssetProperty.class, "AssetProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getAssetProperty_Value(), this.getAssetPath(), "value", null, 0, 1, AssetProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(nodePropertyEClass, NodeProperty.class, "NodeProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getNodeProperty_Value(), this.getNodeRef(), "value", null, 0, 1, NodeProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(imageCutEClass, ImageCut.class, "ImageCut", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getImageCut_Image(), this.getAssetPath(), "image", null, 1, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getImageCut_CellWidth(), ecorePackage.getEInt(), "cellWidth", null, 0, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getImageCut_CellHeight(), ecorePackage.getEInt(), "cellHeight", null, 0, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getImageCut_Margin(), ecorePackage.getEInt(), "margin", null, 0, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getImageCut_Spacing(), ecorePackage.getEInt(), "spacing", null, 0, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getImageCut_Frames(), this.getFrame(), null, "frames", null, 0, -1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(frameEClass, Frame.class, "Frame", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getFrame_X(), ecorePackage.getEInt(), "x", null, 0, 1, Frame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFrame_Y(), ecorePackage.getEInt(), "y", null, 0, 1, Frame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFrame_Width(), ecorePackage.getEInt(), "width", "1", 1, 1, Frame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFrame_Height(), ecorePackage.getEInt(), "height", "1", 1, 1, Frame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFrame_Outlines(), this.getPoints(), "outlines", null, 0, -1, Frame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, !IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(savedStampEClass, SavedStamp.class, "SavedStamp", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSavedStamp_Name(), ecorePackage.getEString(), "name", "", 0, 1, SavedStamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getSavedStamp_Layers(), this.getStampLayer(), null, "layers", null, 0, -1, SavedStamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(stampLayerEClass, StampLayer.class, "StampLayer", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getStampLayer_Name(), ecorePackage.getEString(), "name", "", 0, 1, StampLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getStampLayer_Slots(), this.getSlot(), null, "slots", null, 0, -1, StampLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStampLayer_Cells(), this.getCellGrid(), "cells", "", 0, 1, StampLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStampLayer_Pins(), this.getCellGrid(), "pins", "", 0, 1, StampLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		// Initialize enums and add enum literals
		initEEnum(bodyKindEEnum, BodyKind.class, "BodyKind");
		addEEnumLiteral(bodyKindEEnum, BodyKind.DYNAMIC);
		addEEnumLiteral(bodyKindEEnum, BodyKind.KINEMATIC);
		addEEnumLiteral(bodyKindEEnum, BodyKind.STATIC);

		initEEnum(bodyShapeEEnum, BodyShape.class, "BodyShape");
		addEEnumLiteral(bodyShapeEEnum, BodyShape.BOX);
		addEEnumLiteral(bodyShapeEEnum, BodyShape.CIRCLE);
		addEEnumLiteral(bodyShapeEEnum, BodyShape.CAPSULE);

		initEEnum(alignmentEEnum, Alignment.class, "Alignment");
		addEEnumLiteral(alignmentEEnum, Alignment.LEFT);
		addEEnumLiteral(alignmentEEnum, Alignment.CENTER);
		addEEnumLiteral(alignmentEEnum, Alignment.RIGHT);

		initEEnum(shadowsEEnum, Shadows.class, "Shadows");
		addEEnumLiteral(shadowsEEnum, Shadows.ALL);
		addEEnumLiteral(shadowsEEnum, Shadows.OCCLUDERS);
		addEEnumLiteral(shadowsEEnum, Shadows.NONE);

		initEEnum(lensEEnum, Lens.class, "Lens");
		addEEnumLiteral(lensEEnum, Lens.ORTHOGRAPHIC);
		addEEnumLiteral(lensEEnum, Lens.PERSPECTIVE);

		initEEnum(markerShapeEEnum, MarkerShape.class, "MarkerShape");
		addEEnumLiteral(markerShapeEEnum, MarkerShape.POINT);
		addEEnumLiteral(markerShapeEEnum, MarkerShape.RECTANGLE);
		addEEnumLiteral(markerShapeEEnum, MarkerShape.ELLIPSE);
		addEEnumLiteral(markerShapeEEnum, MarkerShape.POLYGON);
		addEEnumLiteral(markerShapeEEnum, MarkerShape.POLYLINE);

		initEEnum(gridShapeEEnum, GridShape.class, "GridShape");
		addEEnumLiteral(gridShapeEEnum, GridShape.SQUARE);
		addEEnumLiteral(gridShapeEEnum, GridShape.ISOMETRIC);
		addEEnumLiteral(gridShapeEEnum, GridShape.STAGGERED_ROWS);
		addEEnumLiteral(gridShapeEEnum, GridShape.STAGGERED_COLUMNS);
		addEEnumLiteral(gridShapeEEnum, GridShape.HEX_POINTY);
		addEEnumLiteral(gridShapeEEnum, GridShape.HEX_FLAT);
		addEEnumLiteral(gridShapeEEnum, GridShape.CUSTOM);

		initEEnum(staggerEEnum, Stagger.class, "Stagger");
		addEEnumLiteral(staggerEEnum, Stagger.ODD);
		addEEnumLiteral(staggerEEnum, Stagger.EVEN);

		initEEnum(renderOrderEEnum, RenderOrder.class, "RenderOrder");
		addEEnumLiteral(renderOrderEEnum, RenderOrder.RIGHT_DOWN);
		addEEnumLiteral(renderOrderEEnum, RenderOrder.RIGHT_UP);
		addEEnumLiteral(renderOrderEEnum, RenderOrder.LEFT_DOWN);
		addEEnumLiteral(renderOrderEEnum, RenderOrder.LEFT_UP);

		initEEnum(blendModeEEnum, BlendMode.class, "BlendMode");
		addEEnumLiteral(blendModeEEnum, BlendMode.NORMAL);
		addEEnumLiteral(blendModeEEnum, BlendMode.ADD);
		addEEnumLiteral(blendModeEEnum, BlendMode.MULTIPLY);
		addEEnumLiteral(blendModeEEnum, BlendMode.SCREEN);
		addEEnumLiteral(blendModeEEnum, BlendMode.OVERLAY);
		addEEnumLiteral(blendModeEEnum, BlendMode.DARKEN);
		addEEnumLiteral(blendModeEEnum, BlendMode.LIGHTEN);
		addEEnumLiteral(blendModeEEnum, BlendMode.COLOR_DODGE);
		addEEnumLiteral(blendModeEEnum, BlendMode.COLOR_BURN);
		addEEnumLiteral(blendModeEEnum, BlendMode.HARD_LIGHT);
		addEEnumLiteral(blendModeEEnum, BlendMode.SOFT_LIGHT);
		addEEnumLiteral(blendModeEEnum, BlendMode.DIFFERENCE);
		addEEnumLiteral(blendModeEEnum, BlendMode.EXCLUSION);
		addEEnumLiteral(blendModeEEnum, BlendMode.SUBTRACT);
		addEEnumLiteral(blendModeEEnum, BlendMode.DIVIDE);
		addEEnumLiteral(blendModeEEnum, BlendMode.HUE);
		addEEnumLiteral(blendModeEEnum, BlendMode.SATURATION);
		addEEnumLiteral(blendModeEEnum, BlendMode.COLOR);
		addEEnumLiteral(blendModeEEnum, BlendMode.LUMINOSITY);

		initEEnum(layerKindEEnum, LayerKind.class, "LayerKind");
		addEEnumLiteral(layerKindEEnum, LayerKind.GROUND);
		addEEnumLiteral(layerKindEEnum, LayerKind.WALL);

		initEEnum(drawOrderEEnum, DrawOrder.class, "DrawOrder");
		addEEnumLiteral(drawOrderEEnum, DrawOrder.AUTOMATIC);
		addEEnumLiteral(drawOrderEEnum, DrawOrder.MANUAL);

		initEEnum(renderSizeEEnum, RenderSize.class, "RenderSize");
		addEEnumLiteral(renderSizeEEnum, RenderSize.TILE);
		addEEnumLiteral(renderSizeEEnum, RenderSize.GRID);

		initEEnum(fillModeEEnum, FillMode.class, "FillMode");
		addEEnumLiteral(fillModeEEnum, FillMode.STRETCH);
		addEEnumLiteral(fillModeEEnum, FillMode.KEEP_ASPECT);

		initEEnum(collisionShapeEEnum, CollisionShape.class, "CollisionShape");
		addEEnumLiteral(collisionShapeEEnum, CollisionShape.NONE);
		addEEnumLiteral(collisionShapeEEnum, CollisionShape.FULL);
		addEEnumLiteral(collisionShapeEEnum, CollisionShape.TOP);
		addEEnumLiteral(collisionShapeEEnum, CollisionShape.BOTTOM);
		addEEnumLiteral(collisionShapeEEnum, CollisionShape.LEFT);
		addEEnumLiteral(collisionShapeEEnum, CollisionShape.RIGHT);
		addEEnumLiteral(collisionShapeEEnum, CollisionShape.RECTANGLE);
		addEEnumLiteral(collisionShapeEEnum, CollisionShape.OUTLINES);

		initEEnum(collisionRoleEEnum, CollisionRole.class, "CollisionRole");
		addEEnumLiteral(collisionRoleEEnum, CollisionRole.SOLID);
		addEEnumLiteral(collisionRoleEEnum, CollisionRole.ONE_WAY);
		addEEnumLiteral(collisionRoleEEnum, CollisionRole.AREA);

		initEEnum(playbackEEnum, Playback.class, "Playback");
		addEEnumLiteral(playbackEEnum, Playback.LOOP);
		addEEnumLiteral(playbackEEnum, Playback.PING_PONG);

		initEEnum(blockKindEEnum, BlockKind.class, "BlockKind");
		addEEnumLiteral(blockKindEEnum, BlockKind.NONE);
		addEEnumLiteral(blockKindEEnum, BlockKind.FLOOR);
		addEEnumLiteral(blockKindEEnum, BlockKind.WALL);
		addEEnumLiteral(blockKindEEnum, BlockKind.TERRAIN);

		initEEnum(terrainModeEEnum, TerrainMode.class, "TerrainMode");
		addEEnumLiteral(terrainModeEEnum, TerrainMode.EDGES);
		addEEnumLiteral(terrainModeEEnum, TerrainMode.BLOB);
		addEEnumLiteral(terrainModeEEnum, TerrainMode.CORNERS);
		addEEnumLiteral(terrainModeEEnum, TerrainMode.FULL);
		addEEnumLiteral(terrainModeEEnum, TerrainMode.DUAL);
		addEEnumLiteral(terrainModeEEnum, TerrainMode.HEX);

		initEEnum(fallbackEEnum, Fallback.class, "Fallback");
		addEEnumLiteral(fallbackEEnum, Fallback.KEEP);
		addEEnumLiteral(fallbackEEnum, Fallback.CLOSEST);
		addEEnumLiteral(fallbackEEnum, Fallback.ICON);

		initEEnum(wangKindEEnum, WangKind.class, "WangKind");
		addEEnumLiteral(wangKindEEnum, WangKind.CORNER);
		addEEnumLiteral(wangKindEEnum, WangKind.EDGE);
		addEEnumLiteral(wangKindEEnum, WangKind.MIXED);

		// Initialize data types
		initEDataType(frameListEDataType, FrameList.class, "FrameList", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(pointsEDataType, Points.class, "Points", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(nodeRefEDataType, NodeRef.class, "NodeRef", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(assetPathEDataType, AssetPath.class, "AssetPath", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(rgbaEDataType, Rgba.class, "Rgba", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(cellRectEDataType, CellRect.class, "CellRect", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(cellGridEDataType, CellGrid.class, "CellGrid", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(xmlElementEDataType, XmlElement.class, "XmlElement", !IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);

		// Create resource
		createResource(eNS_URI);

		// Create annotations
		// http://www.eclipse.org/emf/2002/GenModel
		createGenModelAnnotations();
		// form
		createFormAnnotations();
		// asset
		createAssetAnnotations();
		// range
		createRangeAnnotations();
	}

	/**
	 * Initializes the annotations for <b>http://www.eclipse.org/emf/2002/GenModel</b>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void createGenModelAnnotations() {
		String source = "http://www.eclipse.org/emf/2002/GenModel";
		addAnnotation
		  (documentEClass,
		   source,
		   new String[] {
			   "documentation", "What one file holds."
		   });
		addAnnotation
		  (getDocument_Conflicts(),
		   source,
		   new String[] {
			   "documentation", "What merges could not settle."
		   });
		addAnnotation
		  (conflictEClass,
		   source,
		   new String[] {
			   "documentation", "Something that both sides of a merge changed. The document has our version, and this holds the other."
		   });
		addAnnotation
		  (getConflict_Description(),
		   source,
		   new String[] {
			   "documentation", "For people."
		   });
		addAnnotation
		  (getConflict_Feature(),
		   source,
		   new String[] {
			   "documentation", "The name of the attribute or the list."
		   });
		addAnnotation
		  (getConflict_Item(),
		   source,
		   new String[] {
			   "documentation", "The key of the one item of that list that it is about, if it is about one."
		   });
		addAnnotation
		  (getConflict_Path(),
		   source,
		   new String[] {
			   "documentation", "The steps to the object that has the feature: a node\'s id if it is in one, then a list\'s name and a key for each part."
		   });
		addAnnotation
		  (getConflict_Theirs(),
		   source,
		   new String[] {
			   "documentation", "The other side\'s values, as text or as XML. None stands for removal."
		   });
		addAnnotation
		  (getConflict_Where(),
		   source,
		   new String[] {
			   "documentation", "1 for each cell of a layer that it is about."
		   });
		addAnnotation
		  (getConflict_Cells(),
		   source,
		   new String[] {
			   "documentation", "The other side\'s cells there, in the layer\'s slots."
		   });
		addAnnotation
		  (projectEClass,
		   source,
		   new String[] {
			   "documentation", "The settings of a game. Its file marks the folder that asset paths start from."
		   });
		addAnnotation
		  (getProject_StartScene(),
		   source,
		   new String[] {
			   "documentation", "The scene that opens first, or null."
		   });
		addAnnotation
		  (getProject_Title(),
		   source,
		   new String[] {
			   "documentation", "Of the game\'s window. Empty uses the name."
		   });
		addAnnotation
		  (getProject_Icon(),
		   source,
		   new String[] {
			   "documentation", "Of the game\'s window, or null."
		   });
		addAnnotation
		  (getProject_Width(),
		   source,
		   new String[] {
			   "documentation", "Of the picture that the game draws, in pixels."
		   });
		addAnnotation
		  (getProject_Height(),
		   source,
		   new String[] {
			   "documentation", "Of the picture that the game draws, in pixels."
		   });
		addAnnotation
		  (getProject_IntegerScale(),
		   source,
		   new String[] {
			   "documentation", "Enlarges the picture only by whole numbers, so that its pixels are all one size."
		   });
		addAnnotation
		  (getProject_Fullscreen(),
		   source,
		   new String[] {
			   "documentation", "Whether the game fills the screen."
		   });
		addAnnotation
		  (getProject_Prefabs(),
		   source,
		   new String[] {
			   "documentation", "What imported objects of each class become."
		   });
		addAnnotation
		  (getProject_Actions(),
		   source,
		   new String[] {
			   "documentation", "What scripts ask for by name. Move and Jump are there unless one of these replaces them."
		   });
		addAnnotation
		  (getProject_IgnoredPairs(),
		   source,
		   new String[] {
			   "documentation", "The collision matrix: every two physics layers meet but these."
		   });
		addAnnotation
		  (inputActionEClass,
		   source,
		   new String[] {
			   "documentation", "A named input. Each list is of keys and buttons with spaces between them, such as Space MouseLeft."
		   });
		addAnnotation
		  (getInputAction_Name(),
		   source,
		   new String[] {
			   "documentation", "What scripts call it."
		   });
		addAnnotation
		  (getInputAction_Buttons(),
		   source,
		   new String[] {
			   "documentation", "What presses it."
		   });
		addAnnotation
		  (getInputAction_Left(),
		   source,
		   new String[] {
			   "documentation", "What pushes its axes left."
		   });
		addAnnotation
		  (getInputAction_Right(),
		   source,
		   new String[] {
			   "documentation", "What pushes its axes right."
		   });
		addAnnotation
		  (getInputAction_Up(),
		   source,
		   new String[] {
			   "documentation", "What pushes its axes up."
		   });
		addAnnotation
		  (getInputAction_Down(),
		   source,
		   new String[] {
			   "documentation", "What pushes its axes down."
		   });
		addAnnotation
		  (ignoredPairEClass,
		   source,
		   new String[] {
			   "documentation", "Two physics layers that pass through each other."
		   });
		addAnnotation
		  (getIgnoredPair_First(),
		   source,
		   new String[] {
			   "documentation", "A physics layer."
		   });
		addAnnotation
		  (getIgnoredPair_Second(),
		   source,
		   new String[] {
			   "documentation", "Another, or the same."
		   });
		addAnnotation
		  (classPrefabEClass,
		   source,
		   new String[] {
			   "documentation", "Makes each imported object of one class an instance of a scene."
		   });
		addAnnotation
		  (getClassPrefab_ClassName(),
		   source,
		   new String[] {
			   "documentation", "The class of an object, or the name of an entity, in the file that is imported."
		   });
		addAnnotation
		  (getClassPrefab_Scene(),
		   source,
		   new String[] {
			   "documentation", "The scene to place, or null."
		   });
		addAnnotation
		  (sceneEClass,
		   source,
		   new String[] {
			   "documentation", "A tree of nodes. World y points up."
		   });
		addAnnotation
		  (getScene_PixelsPerUnit(),
		   source,
		   new String[] {
			   "documentation", "Pixels of art to one world unit at 100% zoom."
		   });
		addAnnotation
		  (getScene_Background(),
		   source,
		   new String[] {
			   "documentation", "The clear colour, or null for none."
		   });
		addAnnotation
		  (getScene_Ambient(),
		   source,
		   new String[] {
			   "documentation", "The light that lit materials get where no light reaches."
		   });
		addAnnotation
		  (getScene_ParallaxOriginX(),
		   source,
		   new String[] {
			   "documentation", "Where a camera is when nodes with parallax are at their own places."
		   });
		addAnnotation
		  (getScene_ParallaxOriginY(),
		   source,
		   new String[] {
			   "documentation", "The same, upwards."
		   });
		addAnnotation
		  (getScene_RepeatArea(),
		   source,
		   new String[] {
			   "documentation", "What repeating images cover in a rendered picture besides the tile layers\' bounds, in pixels from the root with y down."
		   });
		addAnnotation
		  (nodeEClass,
		   source,
		   new String[] {
			   "documentation", "A place in a scene. Its transform, visibility, opacity and tint pass down to its children."
		   });
		addAnnotation
		  (getNode_Id(),
		   source,
		   new String[] {
			   "documentation", "Unique in its scene, and never changed."
		   });
		addAnnotation
		  (getNode_Z(),
		   source,
		   new String[] {
			   "documentation", "Depth: greater is in front."
		   });
		addAnnotation
		  (getNode_Rotation(),
		   source,
		   new String[] {
			   "documentation", "Degrees anticlockwise."
		   });
		addAnnotation
		  (getNode_Locked(),
		   source,
		   new String[] {
			   "documentation", "A locked node and its descendants cannot be picked, moved or painted on in the scene."
		   });
		addAnnotation
		  (getNode_Tint(),
		   source,
		   new String[] {
			   "documentation", "Multiplies the art."
		   });
		addAnnotation
		  (getNode_Blend(),
		   source,
		   new String[] {
			   "documentation", "How its art, and that of descendants that are normal, mixes with what is behind."
		   });
		addAnnotation
		  (getNode_ParallaxX(),
		   source,
		   new String[] {
			   "documentation", "How fast the node follows a camera: 1 is with the world, 0 is fixed to the screen."
		   });
		addAnnotation
		  (getNode_ScaleByParallax(),
		   source,
		   new String[] {
			   "documentation", "In the game, it is also scaled by its parallax in x, as if it were that far away."
		   });
		addAnnotation
		  (getNode_SortByY(),
		   source,
		   new String[] {
			   "documentation", "Draws its cells and descendants together, those lower on the screen in front."
		   });
		addAnnotation
		  (componentEClass,
		   source,
		   new String[] {
			   "documentation", "Something that a node is or does. Plugins extend this class."
		   });
		addAnnotation
		  (opaqueComponentEClass,
		   source,
		   new String[] {
			   "documentation", "A component whose plugin is not installed, kept so that it can be written back."
		   });
		addAnnotation
		  (tilemapEClass,
		   source,
		   new String[] {
			   "documentation", "A layer of tiles. Cell (0, 0) has its top-left corner at the node\'s origin; rows run down."
		   });
		addAnnotation
		  (getTilemap_Tileset(),
		   source,
		   new String[] {
			   "documentation", "The tileset whose grid the layer follows and whose palette comes first, or null."
		   });
		addAnnotation
		  (getTilemap_CellSize(),
		   source,
		   new String[] {
			   "documentation", "A cell\'s width in the node\'s units."
		   });
		addAnnotation
		  (getTilemap_GrowAsPainted(),
		   source,
		   new String[] {
			   "documentation", "Whether painting past the bounds widens them."
		   });
		addAnnotation
		  (getTilemap_FilledBeyondBounds(),
		   source,
		   new String[] {
			   "documentation", "Whether terrains carry on past the bounds, instead of growing an edge there."
		   });
		addAnnotation
		  (getTilemap_Kind(),
		   source,
		   new String[] {
			   "documentation", "On a wall layer each cell is the foot of a column."
		   });
		addAnnotation
		  (getTilemap_WallHeight(),
		   source,
		   new String[] {
			   "documentation", "How many cells tall a column is, with its cap."
		   });
		addAnnotation
		  (getTilemap_CapTexture(),
		   source,
		   new String[] {
			   "documentation", "What the top of a wall is covered with. Null draws the cell\'s own tile there."
		   });
		addAnnotation
		  (getTilemap_CapMask(),
		   source,
		   new String[] {
			   "documentation", "The 8 by 8 mask that shapes the cap\'s texture, or null for the default."
		   });
		addAnnotation
		  (getTilemap_CapOutline(),
		   source,
		   new String[] {
			   "documentation", "The colour of the line around the cap\'s texture. An alpha of 0 draws none."
		   });
		addAnnotation
		  (getTilemap_DrawOrder(),
		   source,
		   new String[] {
			   "documentation", "Automatic sorts the columns by Y with the sprites beside the layer and in front of it. Manual draws them all at the node\'s depth."
		   });
		addAnnotation
		  (getTilemap_Shadows(),
		   source,
		   new String[] {
			   "documentation", "What blocks lights: tiles\' occluders and solid cells, the occluders alone, or nothing."
		   });
		addAnnotation
		  (getTilemap_Collidable(),
		   source,
		   new String[] {
			   "documentation", "Whether its tiles\' shapes take part in physics."
		   });
		addAnnotation
		  (getTilemap_PhysicsLayer(),
		   source,
		   new String[] {
			   "documentation", "The physics layer that its colliders are on."
		   });
		addAnnotation
		  (getTilemap_PhysicsMask(),
		   source,
		   new String[] {
			   "documentation", "The physics layers that it meets, as the sum of 1 for layer 1, 2 for layer 2, 4 for layer 3 and so on."
		   });
		addAnnotation
		  (getTilemap_Friction(),
		   source,
		   new String[] {
			   "documentation", "Of tiles that have no surface of their own."
		   });
		addAnnotation
		  (getTilemap_Bounce(),
		   source,
		   new String[] {
			   "documentation", "Of tiles that have no surface of their own."
		   });
		addAnnotation
		  (getTilemap_CollisionInset(),
		   source,
		   new String[] {
			   "documentation", "Draws the exposed sides of solid tiles in, by this share of a cell."
		   });
		addAnnotation
		  (getTilemap_CollisionOffsetX(),
		   source,
		   new String[] {
			   "documentation", "Moves every collider to the right, in cells."
		   });
		addAnnotation
		  (getTilemap_CollisionOffsetY(),
		   source,
		   new String[] {
			   "documentation", "Moves every collider up, in cells."
		   });
		addAnnotation
		  (getTilemap_Grid(),
		   source,
		   new String[] {
			   "documentation", "Overrides the tileset\'s grid, unless null."
		   });
		addAnnotation
		  (getTilemap_Slots(),
		   source,
		   new String[] {
			   "documentation", "The sheets that cells draw from. A cell names one by its place here, counting from 1."
		   });
		addAnnotation
		  (getTilemap_TerrainSlots(),
		   source,
		   new String[] {
			   "documentation", "The terrains that were painted. The painted grid names one by its place here, counting from 1."
		   });
		addAnnotation
		  (getTilemap_Painted(),
		   source,
		   new String[] {
			   "documentation", "The terrain that was painted at each cell or corner. Where it is 0, the tile\'s own terrain counts."
		   });
		addAnnotation
		  (slotEClass,
		   source,
		   new String[] {
			   "documentation", "One sheet of one tileset."
		   });
		addAnnotation
		  (getSlot_Sheet(),
		   source,
		   new String[] {
			   "documentation", "The sheet\'s id."
		   });
		addAnnotation
		  (terrainSlotEClass,
		   source,
		   new String[] {
			   "documentation", "One terrain of one tileset."
		   });
		addAnnotation
		  (getTerrainSlot_Tileset(),
		   source,
		   new String[] {
			   "documentation", "The file."
		   });
		addAnnotation
		  (getTerrainSlot_Terrain(),
		   source,
		   new String[] {
			   "documentation", "The terrain\'s id."
		   });
		addAnnotation
		  (gridEClass,
		   source,
		   new String[] {
			   "documentation", "How cells are laid out. Sizes are in pixels of art."
		   });
		addAnnotation
		  (getGrid_RenderOrder(),
		   source,
		   new String[] {
			   "documentation", "For square cells, and custom ones that are not drawn back to front."
		   });
		addAnnotation
		  (getGrid_Stagger(),
		   source,
		   new String[] {
			   "documentation", "Which rows or columns of a staggered or hexagonal grid are pushed half a cell along."
		   });
		addAnnotation
		  (getGrid_SideLength(),
		   source,
		   new String[] {
			   "documentation", "The length of a hexagon\'s two level or upright sides."
		   });
		addAnnotation
		  (getGrid_ColumnStepX(),
		   source,
		   new String[] {
			   "documentation", "On a custom grid, the way from a cell to the next column."
		   });
		addAnnotation
		  (getGrid_RowStepX(),
		   source,
		   new String[] {
			   "documentation", "On a custom grid, the way from a cell to the next row."
		   });
		addAnnotation
		  (getGrid_BackToFront(),
		   source,
		   new String[] {
			   "documentation", "Draws the cells that its steps put higher up first, in place of the render order."
		   });
		addAnnotation
		  (tilesetEClass,
		   source,
		   new String[] {
			   "documentation", "Sheets of tiles that layers share."
		   });
		addAnnotation
		  (getTileset_Source(),
		   source,
		   new String[] {
			   "documentation", "The Aseprite file that it has a sheet for each tileset of, or null."
		   });
		addAnnotation
		  (getTileset_Script(),
		   source,
		   new String[] {
			   "documentation", "A Lua file whose _is_tile_bound says which terrains join, each time that it is saved. Null for none."
		   });
		addAnnotation
		  (getTileset_Terrains(),
		   source,
		   new String[] {
			   "documentation", "Those that are made of rules. Baked sheets and the members of Wang sets are terrains too."
		   });
		addAnnotation
		  (getTileset_WangSets(),
		   source,
		   new String[] {
			   "documentation", "Sets of terrains that meet each other."
		   });
		addAnnotation
		  (getTileset_Properties(),
		   source,
		   new String[] {
			   "documentation", "What each tile has unless it has its own of that name."
		   });
		addAnnotation
		  (tilesetPartEClass,
		   source,
		   new String[] {
			   "documentation", "Something of a tileset that layers refer to."
		   });
		addAnnotation
		  (getTilesetPart_Id(),
		   source,
		   new String[] {
			   "documentation", "Unique in its tileset, and never changed."
		   });
		addAnnotation
		  (getTilesetPart_Name(),
		   source,
		   new String[] {
			   "documentation", "What lists and scripts call it."
		   });
		addAnnotation
		  (sheetEClass,
		   source,
		   new String[] {
			   "documentation", "Up to 65,536 tiles. Art stands on its cell\'s bottom-left corner."
		   });
		addAnnotation
		  (getSheet_OffsetX(),
		   source,
		   new String[] {
			   "documentation", "Pixels to the right that the art is drawn."
		   });
		addAnnotation
		  (getSheet_OffsetY(),
		   source,
		   new String[] {
			   "documentation", "Pixels down that the art is drawn."
		   });
		addAnnotation
		  (getSheet_RenderSize(),
		   source,
		   new String[] {
			   "documentation", "Whether art is drawn at its own size or at a cell\'s."
		   });
		addAnnotation
		  (getSheet_FillMode(),
		   source,
		   new String[] {
			   "documentation", "How art of another shape fills a cell."
		   });
		addAnnotation
		  (getSheet_Tiles(),
		   source,
		   new String[] {
			   "documentation", "Those tiles that have settings of their own."
		   });
		addAnnotation
		  (getSheet_Groups(),
		   source,
		   new String[] {
			   "documentation", "Named selections of its tiles."
		   });
		addAnnotation
		  (gridSheetEClass,
		   source,
		   new String[] {
			   "documentation", "An image cut into equal tiles. Sizes are in pixels."
		   });
		addAnnotation
		  (getGridSheet_TransparentColor(),
		   source,
		   new String[] {
			   "documentation", "A colour of the image that is drawn as nothing, or null."
		   });
		addAnnotation
		  (getGridSheet_Numbered(),
		   source,
		   new String[] {
			   "documentation", "Whether cells name a tile by its row-major number instead of its column and row, as they must past 256 tiles on a side."
		   });
		addAnnotation
		  (imageCollectionEClass,
		   source,
		   new String[] {
			   "documentation", "Tiles that each have their own image. Cells name them by number."
		   });
		addAnnotation
		  (pictureEClass,
		   source,
		   new String[] {
			   "documentation", "One tile of a collection: a rectangle of an image, in pixels."
		   });
		addAnnotation
		  (asepriteSheetEClass,
		   source,
		   new String[] {
			   "documentation", "One tileset of the Aseprite file that its tileset follows. Cells name its tiles by number, from 1."
		   });
		addAnnotation
		  (getAsepriteSheet_Number(),
		   source,
		   new String[] {
			   "documentation", "The tileset\'s id in the file."
		   });
		addAnnotation
		  (getAsepriteSheet_TileWidth(),
		   source,
		   new String[] {
			   "documentation", "In pixels."
		   });
		addAnnotation
		  (getAsepriteSheet_TileHeight(),
		   source,
		   new String[] {
			   "documentation", "In pixels."
		   });
		addAnnotation
		  (getAsepriteSheet_Count(),
		   source,
		   new String[] {
			   "documentation", "Without the empty tile."
		   });
		addAnnotation
		  (getAsepriteSheet_Seen(),
		   source,
		   new String[] {
			   "documentation", "A fingerprint of each value as it last came from the file, and its name."
		   });
		addAnnotation
		  (colorSheetEClass,
		   source,
		   new String[] {
			   "documentation", "Tiles without art, which only the editor shows, in their overlay colours. Cells name them by number."
		   });
		addAnnotation
		  (bakedSheetEClass,
		   source,
		   new String[] {
			   "documentation", "A terrain whose tiles are composed from other pictures. The settings at address 0 hold for all of them."
		   });
		addAnnotation
		  (getBakedSheet_Color(),
		   source,
		   new String[] {
			   "documentation", "Marks it in the editor."
		   });
		addAnnotation
		  (getBakedSheet_JoinsEmpty(),
		   source,
		   new String[] {
			   "documentation", "Whether empty cells count as more of it."
		   });
		addAnnotation
		  (getBakedSheet_Joins(),
		   source,
		   new String[] {
			   "documentation", "The ids of the terrains that count as more of it. They need not return that."
		   });
		addAnnotation
		  (blockSheetEClass,
		   source,
		   new String[] {
			   "documentation", "A terrain that is composed from the quarter tiles of a block."
		   });
		addAnnotation
		  (getBlockSheet_Kind(),
		   source,
		   new String[] {
			   "documentation", "The layout of the block: none is 1 by 1 tiles, floor 2 by 3, wall 2 by 2 and terrain 6 by 4."
		   });
		addAnnotation
		  (getBlockSheet_Rate(),
		   source,
		   new String[] {
			   "documentation", "Pictures a second."
		   });
		addAnnotation
		  (getBlockSheet_Playback(),
		   source,
		   new String[] {
			   "documentation", "How the pictures run."
		   });
		addAnnotation
		  (getBlockSheet_Pictures(),
		   source,
		   new String[] {
			   "documentation", "One block for each step of the animation."
		   });
		addAnnotation
		  (blockPictureEClass,
		   source,
		   new String[] {
			   "documentation", "A block: an image, or one of its frames."
		   });
		addAnnotation
		  (getBlockPicture_Image(),
		   source,
		   new String[] {
			   "documentation", "The picture or drawing."
		   });
		addAnnotation
		  (getBlockPicture_Frame(),
		   source,
		   new String[] {
			   "documentation", "Which of the image\'s frames, counting from 0, or -1 for all of the image."
		   });
		addAnnotation
		  (maskSheetEClass,
		   source,
		   new String[] {
			   "documentation", "A terrain whose tiles are textures cut to shape by a mask, at the size of the tileset\'s cells."
		   });
		addAnnotation
		  (getMaskSheet_Mask(),
		   source,
		   new String[] {
			   "documentation", "8 by 8 cells, white where the texture shows, with the 47 shapes in ascending order. Null is the default mask."
		   });
		addAnnotation
		  (getMaskSheet_Outline(),
		   source,
		   new String[] {
			   "documentation", "The colour of the line around the terrain. An alpha of 0 draws none."
		   });
		addAnnotation
		  (getMaskSheet_Textures(),
		   source,
		   new String[] {
			   "documentation", "Each cell gets one of them, by its position."
		   });
		addAnnotation
		  (maskTextureEClass,
		   source,
		   new String[] {
			   "documentation", "One look of a mask terrain."
		   });
		addAnnotation
		  (getMaskTexture_Image(),
		   source,
		   new String[] {
			   "documentation", "Scaled to one cell."
		   });
		addAnnotation
		  (getMaskTexture_Weight(),
		   source,
		   new String[] {
			   "documentation", "How often it is chosen, next to the others."
		   });
		addAnnotation
		  (tileEClass,
		   source,
		   new String[] {
			   "documentation", "The settings of one tile of a sheet."
		   });
		addAnnotation
		  (getTile_Address(),
		   source,
		   new String[] {
			   "documentation", "As in a cell."
		   });
		addAnnotation
		  (getTile_Name(),
		   source,
		   new String[] {
			   "documentation", "What scripts call it."
		   });
		addAnnotation
		  (getTile_Priority(),
		   source,
		   new String[] {
			   "documentation", "Its weight when tiles are chosen at random."
		   });
		addAnnotation
		  (getTile_SortOffset(),
		   source,
		   new String[] {
			   "documentation", "Sorts it by Y as if it stood this many rows further down."
		   });
		addAnnotation
		  (getTile_Collision(),
		   source,
		   new String[] {
			   "documentation", "Full and the halves are of the cell. A rectangle and outlines lie on the art. All turn and mirror with the cell."
		   });
		addAnnotation
		  (getTile_RectX(),
		   source,
		   new String[] {
			   "documentation", "The rectangle\'s left side, as a share of the art\'s width."
		   });
		addAnnotation
		  (getTile_RectY(),
		   source,
		   new String[] {
			   "documentation", "The rectangle\'s top, as a share of the art\'s height from its top."
		   });
		addAnnotation
		  (getTile_RectWidth(),
		   source,
		   new String[] {
			   "documentation", "As a share of the art\'s width."
		   });
		addAnnotation
		  (getTile_RectHeight(),
		   source,
		   new String[] {
			   "documentation", "As a share of the art\'s height."
		   });
		addAnnotation
		  (getTile_Role(),
		   source,
		   new String[] {
			   "documentation", "What its shape does. One-way blocks only from the layer\'s above. An area reports what passes through."
		   });
		addAnnotation
		  (getTile_OneWayAngle(),
		   source,
		   new String[] {
			   "documentation", "How many degrees a contact may lean from straight up and still land."
		   });
		addAnnotation
		  (getTile_AreaName(),
		   source,
		   new String[] {
			   "documentation", "Areas of one name merge."
		   });
		addAnnotation
		  (getTile_OwnSurface(),
		   source,
		   new String[] {
			   "documentation", "Whether it has a friction and a bounciness of its own, instead of its layer\'s."
		   });
		addAnnotation
		  (getTile_Friction(),
		   source,
		   new String[] {
			   "documentation", "0 is ice."
		   });
		addAnnotation
		  (getTile_Bounciness(),
		   source,
		   new String[] {
			   "documentation", "1 gives all the speed back."
		   });
		addAnnotation
		  (getTile_CollisionScale(),
		   source,
		   new String[] {
			   "documentation", "How big it blocks, drawn in or out only on the sides without a blocking neighbour."
		   });
		addAnnotation
		  (getTile_SpanColumns(),
		   source,
		   new String[] {
			   "documentation", "How many of its sheet\'s columns the art covers, to the right."
		   });
		addAnnotation
		  (getTile_SpanRows(),
		   source,
		   new String[] {
			   "documentation", "How many of its sheet\'s rows the art covers, downwards."
		   });
		addAnnotation
		  (getTile_OffsetX(),
		   source,
		   new String[] {
			   "documentation", "Pixels to the right that the art is drawn, besides the sheet\'s offset."
		   });
		addAnnotation
		  (getTile_OffsetY(),
		   source,
		   new String[] {
			   "documentation", "Pixels down that the art is drawn, besides the sheet\'s offset."
		   });
		addAnnotation
		  (getTile_Rate(),
		   source,
		   new String[] {
			   "documentation", "Frames a second, for those without a duration of their own."
		   });
		addAnnotation
		  (getTile_Playback(),
		   source,
		   new String[] {
			   "documentation", "How the frames run."
		   });
		addAnnotation
		  (getTile_OverlayColor(),
		   source,
		   new String[] {
			   "documentation", "What the editor shows for a tile that has no art, or null."
		   });
		addAnnotation
		  (getTile_Tags(),
		   source,
		   new String[] {
			   "documentation", "Words for scripts to look for."
		   });
		addAnnotation
		  (getTile_Outlines(),
		   source,
		   new String[] {
			   "documentation", "Collision polygons, in pixels from the art\'s top-left corner with y down."
		   });
		addAnnotation
		  (getTile_Occluders(),
		   source,
		   new String[] {
			   "documentation", "Polygons that block light, measured as outlines are."
		   });
		addAnnotation
		  (getTile_Navigation(),
		   source,
		   new String[] {
			   "documentation", "Polygons that can be walked on, measured as outlines are."
		   });
		addAnnotation
		  (getTile_Frames(),
		   source,
		   new String[] {
			   "documentation", "All that it shows in turn, which need not include its own art. With none it is still."
		   });
		addAnnotation
		  (getTile_Properties(),
		   source,
		   new String[] {
			   "documentation", "Values for scripts to read."
		   });
		addAnnotation
		  (tileFrameEClass,
		   source,
		   new String[] {
			   "documentation", "One step of a tile\'s animation."
		   });
		addAnnotation
		  (getTileFrame_Address(),
		   source,
		   new String[] {
			   "documentation", "The tile of the same sheet whose art it shows."
		   });
		addAnnotation
		  (getTileFrame_Duration(),
		   source,
		   new String[] {
			   "documentation", "In milliseconds. With 0 the tile\'s rate decides."
		   });
		addAnnotation
		  (tileGroupEClass,
		   source,
		   new String[] {
			   "documentation", "Some tiles of a sheet that are chosen together."
		   });
		addAnnotation
		  (getTileGroup_Name(),
		   source,
		   new String[] {
			   "documentation", "What the palette calls it."
		   });
		addAnnotation
		  (getTileGroup_Tiles(),
		   source,
		   new String[] {
			   "documentation", "Their addresses."
		   });
		addAnnotation
		  (getTileGroup_Icon(),
		   source,
		   new String[] {
			   "documentation", "The address of the tile that stands for it."
		   });
		addAnnotation
		  (terrainEClass,
		   source,
		   new String[] {
			   "documentation", "Something that is painted, and picks its own tiles by what is around each cell."
		   });
		addAnnotation
		  (getTerrain_Color(),
		   source,
		   new String[] {
			   "documentation", "Marks it in the editor."
		   });
		addAnnotation
		  (getTerrain_JoinsEmpty(),
		   source,
		   new String[] {
			   "documentation", "Whether empty cells count as more of it."
		   });
		addAnnotation
		  (getTerrain_Joins(),
		   source,
		   new String[] {
			   "documentation", "The ids of the terrains that count as more of it. They need not return that."
		   });
		addAnnotation
		  (getTerrain_Properties(),
		   source,
		   new String[] {
			   "documentation", "What the cells of it have, unless they or their tiles have their own of that name."
		   });
		addAnnotation
		  (tileTurningEClass,
		   source,
		   new String[] {
			   "documentation", "The ways that a terrain may place its tiles besides upright, so that one tile draws several shapes."
		   });
		addAnnotation
		  (getTileTurning_MayFlipX(),
		   source,
		   new String[] {
			   "documentation", "Its tiles may be mirrored left to right."
		   });
		addAnnotation
		  (getTileTurning_MayFlipY(),
		   source,
		   new String[] {
			   "documentation", "Its tiles may be mirrored top to bottom."
		   });
		addAnnotation
		  (getTileTurning_MayTurn(),
		   source,
		   new String[] {
			   "documentation", "Its tiles may be turned."
		   });
		addAnnotation
		  (getTileTurning_PreferUpright(),
		   source,
		   new String[] {
			   "documentation", "A tile is mirrored or turned only where no upright one fits."
		   });
		addAnnotation
		  (ruleTerrainEClass,
		   source,
		   new String[] {
			   "documentation", "A terrain whose tiles are listed with the neighbourhoods that they fit."
		   });
		addAnnotation
		  (getRuleTerrain_Mode(),
		   source,
		   new String[] {
			   "documentation", "Which neighbours it looks at."
		   });
		addAnnotation
		  (getRuleTerrain_Fallback(),
		   source,
		   new String[] {
			   "documentation", "What a cell gets when no rule fits: what it has, the closest rule, or the icon tile."
		   });
		addAnnotation
		  (getRuleTerrain_IconSheet(),
		   source,
		   new String[] {
			   "documentation", "The id of the icon tile\'s sheet. Without one the fullest rule\'s tile is the icon."
		   });
		addAnnotation
		  (getRuleTerrain_IconAddress(),
		   source,
		   new String[] {
			   "documentation", "The icon tile\'s address."
		   });
		addAnnotation
		  (getRuleTerrain_Rules(),
		   source,
		   new String[] {
			   "documentation", "A cell gets one of those that fit it, by their tiles\' priorities. One that is listed twice is twice as likely."
		   });
		addAnnotation
		  (getRuleTerrain_FlipsAndTurns(),
		   source,
		   new String[] {
			   "documentation", "Null if its tiles are only placed upright."
		   });
		addAnnotation
		  (tileUseEClass,
		   source,
		   new String[] {
			   "documentation", "Names a tile of the same tileset."
		   });
		addAnnotation
		  (getTileUse_Sheet(),
		   source,
		   new String[] {
			   "documentation", "The sheet\'s id."
		   });
		addAnnotation
		  (getTileUse_Address(),
		   source,
		   new String[] {
			   "documentation", "As in a cell."
		   });
		addAnnotation
		  (ruleEClass,
		   source,
		   new String[] {
			   "documentation", "A tile and a neighbourhood that it fits. The bits are 1 for north, 2 for north-east, and so on clockwise."
		   });
		addAnnotation
		  (getRule_Mask(),
		   source,
		   new String[] {
			   "documentation", "The neighbours that must be more of the terrain. The others must not be."
		   });
		addAnnotation
		  (getRule_Ignore(),
		   source,
		   new String[] {
			   "documentation", "The neighbours that do not matter."
		   });
		addAnnotation
		  (wangSetEClass,
		   source,
		   new String[] {
			   "documentation", "Terrains that meet, and tiles that say which of them lies at each of their sides and corners."
		   });
		addAnnotation
		  (getWangSet_Kind(),
		   source,
		   new String[] {
			   "documentation", "Corners are painted at the corners of cells. Edges, mixed sets and all sets of hexagons are painted by the cell."
		   });
		addAnnotation
		  (getWangSet_Terrains(),
		   source,
		   new String[] {
			   "documentation", "Tiles name one by its place here, counting from 1. 0 is none."
		   });
		addAnnotation
		  (getWangSet_Tiles(),
		   source,
		   new String[] {
			   "documentation", "A cell gets the one that fits it, or else the closest."
		   });
		addAnnotation
		  (getWangSet_Properties(),
		   source,
		   new String[] {
			   "documentation", "What each of its terrains has unless it has its own of that name."
		   });
		addAnnotation
		  (getWangSet_FlipsAndTurns(),
		   source,
		   new String[] {
			   "documentation", "Null if its tiles are only placed upright."
		   });
		addAnnotation
		  (wangTerrainEClass,
		   source,
		   new String[] {
			   "documentation", "One terrain of a Wang set."
		   });
		addAnnotation
		  (getWangTerrain_Probability(),
		   source,
		   new String[] {
			   "documentation", "Multiplies the priority of the tiles that show it."
		   });
		addAnnotation
		  (wangTileEClass,
		   source,
		   new String[] {
			   "documentation", "A tile of a Wang set."
		   });
		addAnnotation
		  (getWangTile_North(),
		   source,
		   new String[] {
			   "documentation", "The terrain at its top side."
		   });
		addAnnotation
		  (getWangTile_NorthEast(),
		   source,
		   new String[] {
			   "documentation", "The terrain at its top-right corner."
		   });
		addAnnotation
		  (getWangTile_East(),
		   source,
		   new String[] {
			   "documentation", "The terrain at its right side."
		   });
		addAnnotation
		  (getWangTile_SouthEast(),
		   source,
		   new String[] {
			   "documentation", "The terrain at its bottom-right corner."
		   });
		addAnnotation
		  (getWangTile_South(),
		   source,
		   new String[] {
			   "documentation", "The terrain at its bottom side."
		   });
		addAnnotation
		  (getWangTile_SouthWest(),
		   source,
		   new String[] {
			   "documentation", "The terrain at its bottom-left corner."
		   });
		addAnnotation
		  (getWangTile_West(),
		   source,
		   new String[] {
			   "documentation", "The terrain at its left side."
		   });
		addAnnotation
		  (getWangTile_NorthWest(),
		   source,
		   new String[] {
			   "documentation", "The terrain at its top-left corner."
		   });
		addAnnotation
		  (materialEClass,
		   source,
		   new String[] {
			   "documentation", "The picture that a sprite, a repeating image or a layer without a tileset draws."
		   });
		addAnnotation
		  (getMaterial_Texture(),
		   source,
		   new String[] {
			   "documentation", "The image, or null."
		   });
		addAnnotation
		  (getMaterial_Columns(),
		   source,
		   new String[] {
			   "documentation", "Cuts the texture into equal cells. With 0, the image\'s own cut is used."
		   });
		addAnnotation
		  (getMaterial_Rows(),
		   source,
		   new String[] {
			   "documentation", "How many rows of frames the image is cut into."
		   });
		addAnnotation
		  (getMaterial_Smooth(),
		   source,
		   new String[] {
			   "documentation", "Blends pixels when enlarged, instead of keeping them sharp."
		   });
		addAnnotation
		  (getMaterial_Lit(),
		   source,
		   new String[] {
			   "documentation", "Takes the scene\'s ambient colour and its lights. Otherwise the art shows as it is."
		   });
		addAnnotation
		  (getMaterial_Shader(),
		   source,
		   new String[] {
			   "documentation", "A GLSL fragment shader that colours the art, or null."
		   });
		addAnnotation
		  (spriteEClass,
		   source,
		   new String[] {
			   "documentation", "One frame of the node\'s material."
		   });
		addAnnotation
		  (getSprite_Frame(),
		   source,
		   new String[] {
			   "documentation", "Counts from 0, left to right and then down."
		   });
		addAnnotation
		  (getSprite_PivotX(),
		   source,
		   new String[] {
			   "documentation", "The point of the frame that lies on the node: 0 is its left edge and 1 its right."
		   });
		addAnnotation
		  (getSprite_PivotY(),
		   source,
		   new String[] {
			   "documentation", "0 is the bottom edge and 1 the top."
		   });
		addAnnotation
		  (getSprite_FlipX(),
		   source,
		   new String[] {
			   "documentation", "Mirrors it left and right."
		   });
		addAnnotation
		  (getSprite_FlipY(),
		   source,
		   new String[] {
			   "documentation", "Mirrors it top and bottom."
		   });
		addAnnotation
		  (getSprite_Playing(),
		   source,
		   new String[] {
			   "documentation", "The name of the animation that plays in place of the frame, if any."
		   });
		addAnnotation
		  (getSprite_Target(),
		   source,
		   new String[] {
			   "documentation", "Shows the picture of the camera that has this target, in place of the material\'s frame."
		   });
		addAnnotation
		  (getSprite_Tileset(),
		   source,
		   new String[] {
			   "documentation", "Shows a tile of this tileset, with its animation, in place of the material\'s frame. Null for none."
		   });
		addAnnotation
		  (getSprite_Sheet(),
		   source,
		   new String[] {
			   "documentation", "The id of that tile\'s sheet."
		   });
		addAnnotation
		  (getSprite_Tile(),
		   source,
		   new String[] {
			   "documentation", "That tile\'s address."
		   });
		addAnnotation
		  (animationEClass,
		   source,
		   new String[] {
			   "documentation", "A named run of frames."
		   });
		addAnnotation
		  (getAnimation_Frames(),
		   source,
		   new String[] {
			   "documentation", "Frame numbers and ranges, such as 0-3 5."
		   });
		addAnnotation
		  (getAnimation_Rate(),
		   source,
		   new String[] {
			   "documentation", "Frames a second."
		   });
		addAnnotation
		  (repeatingImageEClass,
		   source,
		   new String[] {
			   "documentation", "The node\'s material, with its top-left corner on the node, repeated without end."
		   });
		addAnnotation
		  (labelEClass,
		   source,
		   new String[] {
			   "documentation", "Text in the node\'s tint, hanging from the node."
		   });
		addAnnotation
		  (getLabel_Text(),
		   source,
		   new String[] {
			   "documentation", "What it says."
		   });
		addAnnotation
		  (getLabel_Font(),
		   source,
		   new String[] {
			   "documentation", "A TrueType or OpenType font, or a bitmap font in the BMFont text format. Null is the plain sans-serif."
		   });
		addAnnotation
		  (getLabel_Size(),
		   source,
		   new String[] {
			   "documentation", "In pixels of art. A bitmap font has its own."
		   });
		addAnnotation
		  (getLabel_Align(),
		   source,
		   new String[] {
			   "documentation", "Which part of the text lies on the node."
		   });
		addAnnotation
		  (getLabel_Family(),
		   source,
		   new String[] {
			   "documentation", "The name of an installed font to use where there is no font file. One that is not installed gives the plain sans-serif."
		   });
		addAnnotation
		  (getLabel_WrapWidth(),
		   source,
		   new String[] {
			   "documentation", "In pixels of art. Longer lines are broken between words. With 0 none is."
		   });
		addAnnotation
		  (getLabel_Justify(),
		   source,
		   new String[] {
			   "documentation", "Widens the spaces of each broken line until it fills the wrap width."
		   });
		addAnnotation
		  (getLabel_Bold(),
		   source,
		   new String[] {
			   "documentation", "Makes the text heavier, unless the font is a bitmap."
		   });
		addAnnotation
		  (getLabel_Italic(),
		   source,
		   new String[] {
			   "documentation", "Slants the text, unless the font is a bitmap."
		   });
		addAnnotation
		  (getLabel_Underline(),
		   source,
		   new String[] {
			   "documentation", "Draws a line under the text, unless the font is a bitmap."
		   });
		addAnnotation
		  (getLabel_Strikeout(),
		   source,
		   new String[] {
			   "documentation", "Draws a line through the text, unless the font is a bitmap."
		   });
		addAnnotation
		  (cameraEClass,
		   source,
		   new String[] {
			   "documentation", "A view of the scene, centred on the node."
		   });
		addAnnotation
		  (getCamera_Projection(),
		   source,
		   new String[] {
			   "documentation", "Under perspective, what is further back is smaller."
		   });
		addAnnotation
		  (getCamera_OrthoHeight(),
		   source,
		   new String[] {
			   "documentation", "The units that an orthographic view covers from top to bottom."
		   });
		addAnnotation
		  (getCamera_FovY(),
		   source,
		   new String[] {
			   "documentation", "A perspective view\'s height, in degrees."
		   });
		addAnnotation
		  (getCamera_Active(),
		   source,
		   new String[] {
			   "documentation", "The game is seen through the first active camera that has no target."
		   });
		addAnnotation
		  (getCamera_PixelSnap(),
		   source,
		   new String[] {
			   "documentation", "Keeps the view and the art on whole pixels of the picture, so that nothing shimmers."
		   });
		addAnnotation
		  (getCamera_Follow(),
		   source,
		   new String[] {
			   "documentation", "The node that it keeps in view while the game plays, or null."
		   });
		addAnnotation
		  (getCamera_DeadZoneX(),
		   source,
		   new String[] {
			   "documentation", "How far that node may stray left or right of the middle before the camera moves."
		   });
		addAnnotation
		  (getCamera_DeadZoneY(),
		   source,
		   new String[] {
			   "documentation", "The same, up or down."
		   });
		addAnnotation
		  (getCamera_Smoothing(),
		   source,
		   new String[] {
			   "documentation", "The seconds in which it catches up about two thirds of the way. 0 is at once."
		   });
		addAnnotation
		  (getCamera_Limits(),
		   source,
		   new String[] {
			   "documentation", "A tile layer or a marker that the view stays inside while it follows, or null."
		   });
		addAnnotation
		  (getCamera_Target(),
		   source,
		   new String[] {
			   "documentation", "A name makes it draw a picture for sprites with the same target, and not the game\'s view."
		   });
		addAnnotation
		  (getCamera_Width(),
		   source,
		   new String[] {
			   "documentation", "Of a target\'s picture, in pixels."
		   });
		addAnnotation
		  (getCamera_Height(),
		   source,
		   new String[] {
			   "documentation", "Of a target\'s picture, in pixels."
		   });
		addAnnotation
		  (getCamera_Hz(),
		   source,
		   new String[] {
			   "documentation", "How many times a second a target\'s picture is drawn. 0 is every frame."
		   });
		addAnnotation
		  (lightEClass,
		   source,
		   new String[] {
			   "documentation", "Shines from the node on lit materials, and fades out with distance."
		   });
		addAnnotation
		  (getLight_Color(),
		   source,
		   new String[] {
			   "documentation", "Of the light."
		   });
		addAnnotation
		  (getLight_Intensity(),
		   source,
		   new String[] {
			   "documentation", "At 1, the middle shows the art as it is even in the dark."
		   });
		addAnnotation
		  (getLight_Radius(),
		   source,
		   new String[] {
			   "documentation", "How far it reaches, in the node\'s units."
		   });
		addAnnotation
		  (getLight_Spread(),
		   source,
		   new String[] {
			   "documentation", "The width of its beam in degrees, around the node\'s x axis. 360 shines all round."
		   });
		addAnnotation
		  (getLight_Shadows(),
		   source,
		   new String[] {
			   "documentation", "Whether tiles\' occluders and solid cells block it."
		   });
		addAnnotation
		  (screenLayerEClass,
		   source,
		   new String[] {
			   "documentation", "Draws the node and all under it over the game\'s picture, whatever the camera does. The node is the picture\'s top-left corner."
		   });
		addAnnotation
		  (buttonEClass,
		   source,
		   new String[] {
			   "documentation", "Makes the art of the node and all under it clickable. The nearest script, on it or above it, hears onClick."
		   });
		addAnnotation
		  (getButton_Enabled(),
		   source,
		   new String[] {
			   "documentation", "Whether it can be clicked."
		   });
		addAnnotation
		  (getButton_Action(),
		   source,
		   new String[] {
			   "documentation", "An input action that also clicks it, for keys and gamepads."
		   });
		addAnnotation
		  (getButton_HoverTint(),
		   source,
		   new String[] {
			   "documentation", "Multiplies its art while the pointer is over it."
		   });
		addAnnotation
		  (getButton_PressedTint(),
		   source,
		   new String[] {
			   "documentation", "Multiplies its art while it is held down."
		   });
		addAnnotation
		  (scriptEClass,
		   source,
		   new String[] {
			   "documentation", "Runs a Lua file on the node while the game plays."
		   });
		addAnnotation
		  (getScript_File(),
		   source,
		   new String[] {
			   "documentation", "The Lua file, or null."
		   });
		addAnnotation
		  (getScript_Properties(),
		   source,
		   new String[] {
			   "documentation", "Values that replace the file\'s defaults in params."
		   });
		addAnnotation
		  (rigidBodyEClass,
		   source,
		   new String[] {
			   "documentation", "Gives the node a shape in the physics world, in the node\'s units. On a tile layer it only makes the tiles solid."
		   });
		addAnnotation
		  (getRigidBody_Type(),
		   source,
		   new String[] {
			   "documentation", "What moves it."
		   });
		addAnnotation
		  (getRigidBody_Shape(),
		   source,
		   new String[] {
			   "documentation", "A capsule stands upright."
		   });
		addAnnotation
		  (getRigidBody_Width(),
		   source,
		   new String[] {
			   "documentation", "Of a box or a capsule."
		   });
		addAnnotation
		  (getRigidBody_Height(),
		   source,
		   new String[] {
			   "documentation", "Of a box or a capsule."
		   });
		addAnnotation
		  (getRigidBody_Radius(),
		   source,
		   new String[] {
			   "documentation", "Of a circle."
		   });
		addAnnotation
		  (getRigidBody_OffsetX(),
		   source,
		   new String[] {
			   "documentation", "Moves the shape to the right of the node."
		   });
		addAnnotation
		  (getRigidBody_OffsetY(),
		   source,
		   new String[] {
			   "documentation", "Moves the shape above the node."
		   });
		addAnnotation
		  (getRigidBody_Friction(),
		   source,
		   new String[] {
			   "documentation", "Two surfaces rub by the square root of the product of theirs."
		   });
		addAnnotation
		  (getRigidBody_Bounce(),
		   source,
		   new String[] {
			   "documentation", "Two surfaces bounce by the greater of theirs."
		   });
		addAnnotation
		  (getRigidBody_GravityScale(),
		   source,
		   new String[] {
			   "documentation", "A factor on gravity."
		   });
		addAnnotation
		  (getRigidBody_Damping(),
		   source,
		   new String[] {
			   "documentation", "How fast it slows by itself, for each second."
		   });
		addAnnotation
		  (getRigidBody_Rotates(),
		   source,
		   new String[] {
			   "documentation", "Whether collisions turn it."
		   });
		addAnnotation
		  (getRigidBody_Trigger(),
		   source,
		   new String[] {
			   "documentation", "A trigger reports what overlaps it, and blocks nothing."
		   });
		addAnnotation
		  (getRigidBody_PhysicsLayer(),
		   source,
		   new String[] {
			   "documentation", "The physics layer that it is on."
		   });
		addAnnotation
		  (getRigidBody_PhysicsMask(),
		   source,
		   new String[] {
			   "documentation", "The physics layers that it meets, as the sum of 1 for layer 1, 2 for layer 2, 4 for layer 3 and so on."
		   });
		addAnnotation
		  (markerEClass,
		   source,
		   new String[] {
			   "documentation", "A shape that only the editor draws, to mark a place or an area."
		   });
		addAnnotation
		  (getMarker_Width(),
		   source,
		   new String[] {
			   "documentation", "Of a rectangle or an ellipse, which is centred on the node."
		   });
		addAnnotation
		  (getMarker_Points(),
		   source,
		   new String[] {
			   "documentation", "Of a polygon or a polyline, in the node\'s units."
		   });
		addAnnotation
		  (instanceEClass,
		   source,
		   new String[] {
			   "documentation", "Another scene, placed under the node."
		   });
		addAnnotation
		  (asepriteSourceEClass,
		   source,
		   new String[] {
			   "documentation", "Gives the node a child for each layer of an Aseprite file, and keeps those in step with it. The file is never written."
		   });
		addAnnotation
		  (getAsepriteSource_File(),
		   source,
		   new String[] {
			   "documentation", "The Aseprite file."
		   });
		addAnnotation
		  (getAsepriteSource_Frame(),
		   source,
		   new String[] {
			   "documentation", "The frame that shows and collides, counting from 0."
		   });
		addAnnotation
		  (getAsepriteSource_Animate(),
		   source,
		   new String[] {
			   "documentation", "Plays the file\'s frames. Collision stays that of the frame."
		   });
		addAnnotation
		  (getAsepriteSource_Tag(),
		   source,
		   new String[] {
			   "documentation", "The tag whose frames it plays. With none it plays them all."
		   });
		addAnnotation
		  (getAsepriteSource_Tileset(),
		   source,
		   new String[] {
			   "documentation", "The tileset that follows the file\'s."
		   });
		addAnnotation
		  (getAsepriteSource_Layers(),
		   source,
		   new String[] {
			   "documentation", "Those that have been given nodes, so that a node that is deleted stays so."
		   });
		addAnnotation
		  (asepriteLayerEClass,
		   source,
		   new String[] {
			   "documentation", "Makes the node show one layer of the Aseprite file of a node above it."
		   });
		addAnnotation
		  (getAsepriteLayer_Layer(),
		   source,
		   new String[] {
			   "documentation", "The layer\'s kind, and its name after those of its groups."
		   });
		addAnnotation
		  (getAsepriteLayer_FileCells(),
		   source,
		   new String[] {
			   "documentation", "A fingerprint of the cells as they last came from the file. Any others have been painted here."
		   });
		addAnnotation
		  (getAsepriteLayer_Seen(),
		   source,
		   new String[] {
			   "documentation", "A fingerprint of each value as it last came from the file, and its name."
		   });
		addAnnotation
		  (valueOverrideEClass,
		   source,
		   new String[] {
			   "documentation", "A value that an instance changes in its scene."
		   });
		addAnnotation
		  (getValueOverride_Target(),
		   source,
		   new String[] {
			   "documentation", "The ids of the nodes that lead to it through nested instances, joined by slashes."
		   });
		addAnnotation
		  (getValueOverride_Part(),
		   source,
		   new String[] {
			   "documentation", "What the value belongs to, if not the node: a class such as Sprite, and a name for a property or an animation."
		   });
		addAnnotation
		  (getValueOverride_Value(),
		   source,
		   new String[] {
			   "documentation", "As files write it. Absent for no value."
		   });
		addAnnotation
		  (propertyEClass,
		   source,
		   new String[] {
			   "documentation", "A named value for scripts to read."
		   });
		addAnnotation
		  (textPropertyEClass,
		   source,
		   new String[] {
			   "documentation", "Text."
		   });
		addAnnotation
		  (numberPropertyEClass,
		   source,
		   new String[] {
			   "documentation", "A number."
		   });
		addAnnotation
		  (wholePropertyEClass,
		   source,
		   new String[] {
			   "documentation", "A whole number."
		   });
		addAnnotation
		  (flagPropertyEClass,
		   source,
		   new String[] {
			   "documentation", "True or false."
		   });
		addAnnotation
		  (colorPropertyEClass,
		   source,
		   new String[] {
			   "documentation", "A colour."
		   });
		addAnnotation
		  (assetPropertyEClass,
		   source,
		   new String[] {
			   "documentation", "A file of the project, or null."
		   });
		addAnnotation
		  (nodePropertyEClass,
		   source,
		   new String[] {
			   "documentation", "A node of the same scene, or null."
		   });
		addAnnotation
		  (imageCutEClass,
		   source,
		   new String[] {
			   "documentation", "How an image is cut into frames: by those listed, or else by its grid. Sizes are in pixels."
		   });
		addAnnotation
		  (getImageCut_CellWidth(),
		   source,
		   new String[] {
			   "documentation", "0 leaves the image without a grid."
		   });
		addAnnotation
		  (frameEClass,
		   source,
		   new String[] {
			   "documentation", "A rectangle of an image, in pixels."
		   });
		addAnnotation
		  (getFrame_Outlines(),
		   source,
		   new String[] {
			   "documentation", "Collision polygons, in pixels from the frame\'s top-left corner with y down."
		   });
		addAnnotation
		  (savedStampEClass,
		   source,
		   new String[] {
			   "documentation", "A brush that is kept by name."
		   });
		addAnnotation
		  (stampLayerEClass,
		   source,
		   new String[] {
			   "documentation", "One layer of a stamp, in the grid\'s lattice coordinates."
		   });
		addAnnotation
		  (getStampLayer_Pins(),
		   source,
		   new String[] {
			   "documentation", "1 for each cell that terrains leave as it is."
		   });
		addAnnotation
		  (bodyKindEEnum,
		   source,
		   new String[] {
			   "documentation", "Forces move a dynamic body, only its speed a kinematic one, and nothing a static one."
		   });
		addAnnotation
		  (bodyShapeEEnum,
		   source,
		   new String[] {
			   "documentation", "The outline of a body."
		   });
		addAnnotation
		  (alignmentEEnum,
		   source,
		   new String[] {
			   "documentation", "Which point of each line lies under the node."
		   });
		addAnnotation
		  (shadowsEEnum,
		   source,
		   new String[] {
			   "documentation", "What in a layer blocks light."
		   });
		addAnnotation
		  (lensEEnum,
		   source,
		   new String[] {
			   "documentation", "A camera\'s projection."
		   });
		addAnnotation
		  (markerShapeEEnum,
		   source,
		   new String[] {
			   "documentation", "The kinds of marker."
		   });
		addAnnotation
		  (frameListEDataType,
		   source,
		   new String[] {
			   "create", "return <%org.tilewright.model.values.FrameList%>.parse(it);",
			   "convert", "return it.toString();"
		   });
		addAnnotation
		  (pointsEDataType,
		   source,
		   new String[] {
			   "create", "return <%org.tilewright.model.values.Points%>.parse(it);",
			   "convert", "return it.toString();"
		   });
		addAnnotation
		  (nodeRefEDataType,
		   source,
		   new String[] {
			   "create", "return <%org.tilewright.model.values.NodeRef%>.parse(it);",
			   "convert", "return it.toString();"
		   });
		addAnnotation
		  (gridShapeEEnum,
		   source,
		   new String[] {
			   "documentation", "The shape of a cell."
		   });
		addAnnotation
		  (staggerEEnum,
		   source,
		   new String[] {
			   "documentation", "Rows or columns, by their number."
		   });
		addAnnotation
		  (renderOrderEEnum,
		   source,
		   new String[] {
			   "documentation", "The directions in which cells are drawn, which decides what overlapping art covers."
		   });
		addAnnotation
		  (blendModeEEnum,
		   source,
		   new String[] {
			   "documentation", "The ways that art mixes with what is behind it."
		   });
		addAnnotation
		  (layerKindEEnum,
		   source,
		   new String[] {
			   "documentation", "Whether a layer is flat or extruded."
		   });
		addAnnotation
		  (drawOrderEEnum,
		   source,
		   new String[] {
			   "documentation", "Whether a wall layer sorts itself with sprites."
		   });
		addAnnotation
		  (renderSizeEEnum,
		   source,
		   new String[] {
			   "documentation", "The size that art is drawn at."
		   });
		addAnnotation
		  (fillModeEEnum,
		   source,
		   new String[] {
			   "documentation", "How art is fitted to a box of another shape."
		   });
		addAnnotation
		  (collisionShapeEEnum,
		   source,
		   new String[] {
			   "documentation", "The shapes that a tile can collide with."
		   });
		addAnnotation
		  (collisionRoleEEnum,
		   source,
		   new String[] {
			   "documentation", "What a tile\'s shape does."
		   });
		addAnnotation
		  (playbackEEnum,
		   source,
		   new String[] {
			   "documentation", "Ping-pong turns on the last frame: 0 1 2 1."
		   });
		addAnnotation
		  (blockKindEEnum,
		   source,
		   new String[] {
			   "documentation", "The layouts of a block of quarter tiles."
		   });
		addAnnotation
		  (terrainModeEEnum,
		   source,
		   new String[] {
			   "documentation", "Edges has 16 shapes, blob (3x3 minimal) 47, corners (2x2) 15, full (3x3) 256, dual 15 and hex 64. Dual is painted at the corners of cells."
		   });
		addAnnotation
		  (fallbackEEnum,
		   source,
		   new String[] {
			   "documentation", "What a cell gets when no rule fits it."
		   });
		addAnnotation
		  (wangKindEEnum,
		   source,
		   new String[] {
			   "documentation", "The parts of its tiles that a Wang set looks at."
		   });
		addAnnotation
		  (assetPathEDataType,
		   source,
		   new String[] {
			   "create", "return <%org.tilewright.model.values.AssetPath%>.parse(it);",
			   "convert", "return it.toString();"
		   });
		addAnnotation
		  (rgbaEDataType,
		   source,
		   new String[] {
			   "create", "return <%org.tilewright.model.values.Rgba%>.parse(it);",
			   "convert", "return it.toString();"
		   });
		addAnnotation
		  (cellRectEDataType,
		   source,
		   new String[] {
			   "create", "return <%org.tilewright.model.cells.CellRect%>.parse(it);",
			   "convert", "return it.toString();"
		   });
		addAnnotation
		  (cellGridEDataType,
		   source,
		   new String[] {
			   "create", "return <%org.tilewright.model.cells.CellText%>.parse(it);",
			   "convert", "return <%org.tilewright.model.cells.CellText%>.format(it);"
		   });
	}

	/**
	 * Initializes the annotations for <b>form</b>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void createFormAnnotations() {
		String source = "form";
		addAnnotation
		  (getDocument_Conflicts(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getScene_RepeatArea(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTilemap_WallHeight(),
		   source,
		   new String[] {
			   "when", "kind=wall"
		   });
		addAnnotation
		  (getTilemap_CapTexture(),
		   source,
		   new String[] {
			   "when", "kind=wall"
		   });
		addAnnotation
		  (getTilemap_CapMask(),
		   source,
		   new String[] {
			   "when", "kind=wall"
		   });
		addAnnotation
		  (getTilemap_CapOutline(),
		   source,
		   new String[] {
			   "when", "kind=wall"
		   });
		addAnnotation
		  (getTilemap_DrawOrder(),
		   source,
		   new String[] {
			   "when", "kind=wall"
		   });
		addAnnotation
		  (getTilemap_PhysicsLayer(),
		   source,
		   new String[] {
			   "when", "collidable=true"
		   });
		addAnnotation
		  (getTilemap_PhysicsMask(),
		   source,
		   new String[] {
			   "when", "collidable=true"
		   });
		addAnnotation
		  (getTilemap_Friction(),
		   source,
		   new String[] {
			   "when", "collidable=true"
		   });
		addAnnotation
		  (getTilemap_Bounce(),
		   source,
		   new String[] {
			   "when", "collidable=true"
		   });
		addAnnotation
		  (getTilemap_CollisionInset(),
		   source,
		   new String[] {
			   "when", "collidable=true"
		   });
		addAnnotation
		  (getTilemap_CollisionOffsetX(),
		   source,
		   new String[] {
			   "when", "collidable=true"
		   });
		addAnnotation
		  (getTilemap_CollisionOffsetY(),
		   source,
		   new String[] {
			   "when", "collidable=true"
		   });
		addAnnotation
		  (getTilemap_Painted(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getGrid_RenderOrder(),
		   source,
		   new String[] {
			   "when", "shape=square|custom"
		   });
		addAnnotation
		  (getGrid_Stagger(),
		   source,
		   new String[] {
			   "when", "shape=staggered-rows|staggered-columns|hex-pointy|hex-flat"
		   });
		addAnnotation
		  (getGrid_SideLength(),
		   source,
		   new String[] {
			   "when", "shape=hex-pointy|hex-flat"
		   });
		addAnnotation
		  (getGrid_ColumnStepX(),
		   source,
		   new String[] {
			   "when", "shape=custom"
		   });
		addAnnotation
		  (getGrid_ColumnStepY(),
		   source,
		   new String[] {
			   "when", "shape=custom"
		   });
		addAnnotation
		  (getGrid_RowStepX(),
		   source,
		   new String[] {
			   "when", "shape=custom"
		   });
		addAnnotation
		  (getGrid_RowStepY(),
		   source,
		   new String[] {
			   "when", "shape=custom"
		   });
		addAnnotation
		  (getGrid_BackToFront(),
		   source,
		   new String[] {
			   "when", "shape=custom"
		   });
		addAnnotation
		  (getTilesetPart_Id(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getSheet_FillMode(),
		   source,
		   new String[] {
			   "when", "renderSize=grid"
		   });
		addAnnotation
		  (getAsepriteSheet_Number(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getAsepriteSheet_TileWidth(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getAsepriteSheet_TileHeight(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getAsepriteSheet_Count(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getAsepriteSheet_Seen(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getBakedSheet_Joins(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTile_Address(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTile_RectX(),
		   source,
		   new String[] {
			   "when", "collision=rectangle"
		   });
		addAnnotation
		  (getTile_RectY(),
		   source,
		   new String[] {
			   "when", "collision=rectangle"
		   });
		addAnnotation
		  (getTile_RectWidth(),
		   source,
		   new String[] {
			   "when", "collision=rectangle"
		   });
		addAnnotation
		  (getTile_RectHeight(),
		   source,
		   new String[] {
			   "when", "collision=rectangle"
		   });
		addAnnotation
		  (getTile_Role(),
		   source,
		   new String[] {
			   "when", "collision=full|top|bottom|left|right|rectangle|outlines"
		   });
		addAnnotation
		  (getTile_OneWayAngle(),
		   source,
		   new String[] {
			   "when", "role=one-way"
		   });
		addAnnotation
		  (getTile_AreaName(),
		   source,
		   new String[] {
			   "when", "role=area"
		   });
		addAnnotation
		  (getTile_OwnSurface(),
		   source,
		   new String[] {
			   "when", "collision=full|top|bottom|left|right|rectangle|outlines"
		   });
		addAnnotation
		  (getTile_Friction(),
		   source,
		   new String[] {
			   "when", "ownSurface=true"
		   });
		addAnnotation
		  (getTile_Bounciness(),
		   source,
		   new String[] {
			   "when", "ownSurface=true"
		   });
		addAnnotation
		  (getTile_CollisionScale(),
		   source,
		   new String[] {
			   "when", "collision=full|top|bottom|left|right|rectangle|outlines"
		   });
		addAnnotation
		  (getTile_Outlines(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTile_Occluders(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTile_Navigation(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTileGroup_Tiles(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTileGroup_Icon(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTerrain_Joins(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getRuleTerrain_IconSheet(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getRuleTerrain_IconAddress(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTileUse_Sheet(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getTileUse_Address(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getSprite_Sheet(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getSprite_Tile(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getCamera_OrthoHeight(),
		   source,
		   new String[] {
			   "when", "projection=orthographic"
		   });
		addAnnotation
		  (getCamera_FovY(),
		   source,
		   new String[] {
			   "when", "projection=perspective"
		   });
		addAnnotation
		  (getRigidBody_Width(),
		   source,
		   new String[] {
			   "when", "shape=box|capsule"
		   });
		addAnnotation
		  (getRigidBody_Height(),
		   source,
		   new String[] {
			   "when", "shape=box|capsule"
		   });
		addAnnotation
		  (getRigidBody_Radius(),
		   source,
		   new String[] {
			   "when", "shape=circle"
		   });
		addAnnotation
		  (getRigidBody_GravityScale(),
		   source,
		   new String[] {
			   "when", "type=dynamic"
		   });
		addAnnotation
		  (getRigidBody_Damping(),
		   source,
		   new String[] {
			   "when", "type=dynamic"
		   });
		addAnnotation
		  (getRigidBody_Rotates(),
		   source,
		   new String[] {
			   "when", "type=dynamic"
		   });
		addAnnotation
		  (getMarker_Width(),
		   source,
		   new String[] {
			   "when", "shape=rectangle|ellipse"
		   });
		addAnnotation
		  (getMarker_Height(),
		   source,
		   new String[] {
			   "when", "shape=rectangle|ellipse"
		   });
		addAnnotation
		  (getMarker_Points(),
		   source,
		   new String[] {
			   "when", "shape=polygon|polyline"
		   });
		addAnnotation
		  (getAsepriteSource_Tag(),
		   source,
		   new String[] {
			   "when", "animate=true"
		   });
		addAnnotation
		  (getAsepriteSource_Tileset(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getAsepriteSource_Layers(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getAsepriteLayer_Layer(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getAsepriteLayer_FileCells(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getAsepriteLayer_Seen(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getFrame_Outlines(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
		addAnnotation
		  (getStampLayer_Pins(),
		   source,
		   new String[] {
			   "hidden", "true"
		   });
	}

	/**
	 * Initializes the annotations for <b>asset</b>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void createAssetAnnotations() {
		String source = "asset";
		addAnnotation
		  (getProject_StartScene(),
		   source,
		   new String[] {
			   "extensions", "scene"
		   });
		addAnnotation
		  (getProject_Icon(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
		addAnnotation
		  (getClassPrefab_Scene(),
		   source,
		   new String[] {
			   "extensions", "scene"
		   });
		addAnnotation
		  (getTilemap_Tileset(),
		   source,
		   new String[] {
			   "extensions", "tileset"
		   });
		addAnnotation
		  (getTilemap_CapTexture(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
		addAnnotation
		  (getTilemap_CapMask(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
		addAnnotation
		  (getTileset_Source(),
		   source,
		   new String[] {
			   "extensions", "aseprite ase"
		   });
		addAnnotation
		  (getTileset_Script(),
		   source,
		   new String[] {
			   "extensions", "lua"
		   });
		addAnnotation
		  (getGridSheet_Image(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
		addAnnotation
		  (getPicture_Image(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
		addAnnotation
		  (getBlockPicture_Image(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
		addAnnotation
		  (getMaskSheet_Mask(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
		addAnnotation
		  (getMaskTexture_Image(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
		addAnnotation
		  (getMaterial_Texture(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
		addAnnotation
		  (getMaterial_Shader(),
		   source,
		   new String[] {
			   "extensions", "frag glsl"
		   });
		addAnnotation
		  (getSprite_Tileset(),
		   source,
		   new String[] {
			   "extensions", "tileset"
		   });
		addAnnotation
		  (getLabel_Font(),
		   source,
		   new String[] {
			   "extensions", "ttf otf fnt"
		   });
		addAnnotation
		  (getScript_File(),
		   source,
		   new String[] {
			   "extensions", "lua"
		   });
		addAnnotation
		  (getInstance_Scene(),
		   source,
		   new String[] {
			   "extensions", "scene"
		   });
		addAnnotation
		  (getAsepriteSource_File(),
		   source,
		   new String[] {
			   "extensions", "aseprite ase"
		   });
		addAnnotation
		  (getAsepriteSource_Tileset(),
		   source,
		   new String[] {
			   "extensions", "tileset"
		   });
		addAnnotation
		  (getImageCut_Image(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp svg aseprite ase"
		   });
	}

	/**
	 * Initializes the annotations for <b>range</b>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void createRangeAnnotations() {
		String source = "range";
		addAnnotation
		  (getProject_Width(),
		   source,
		   new String[] {
			   "min", "16",
			   "max", "8192"
		   });
		addAnnotation
		  (getProject_Height(),
		   source,
		   new String[] {
			   "min", "16",
			   "max", "8192"
		   });
		addAnnotation
		  (getIgnoredPair_First(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "16"
		   });
		addAnnotation
		  (getIgnoredPair_Second(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "16"
		   });
		addAnnotation
		  (getScene_PixelsPerUnit(),
		   source,
		   new String[] {
			   "min", "0.001",
			   "max", "65536"
		   });
		addAnnotation
		  (getScene_ParallaxOriginX(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000"
		   });
		addAnnotation
		  (getScene_ParallaxOriginY(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000"
		   });
		addAnnotation
		  (getNode_X(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000"
		   });
		addAnnotation
		  (getNode_Y(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000"
		   });
		addAnnotation
		  (getNode_Z(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000"
		   });
		addAnnotation
		  (getNode_Rotation(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000",
			   "step", "1"
		   });
		addAnnotation
		  (getNode_ScaleX(),
		   source,
		   new String[] {
			   "min", "-1000000",
			   "max", "1000000",
			   "step", "0.01"
		   });
		addAnnotation
		  (getNode_ScaleY(),
		   source,
		   new String[] {
			   "min", "-1000000",
			   "max", "1000000",
			   "step", "0.01"
		   });
		addAnnotation
		  (getNode_Opacity(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1",
			   "step", "0.01"
		   });
		addAnnotation
		  (getNode_ParallaxX(),
		   source,
		   new String[] {
			   "min", "-100",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getNode_ParallaxY(),
		   source,
		   new String[] {
			   "min", "-100",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTilemap_CellSize(),
		   source,
		   new String[] {
			   "min", "0.001",
			   "max", "1000000"
		   });
		addAnnotation
		  (getTilemap_WallHeight(),
		   source,
		   new String[] {
			   "min", "2",
			   "max", "32"
		   });
		addAnnotation
		  (getTilemap_PhysicsLayer(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "16"
		   });
		addAnnotation
		  (getTilemap_PhysicsMask(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getTilemap_Friction(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTilemap_Bounce(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTilemap_CollisionInset(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "0.45",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTilemap_CollisionOffsetX(),
		   source,
		   new String[] {
			   "min", "-16",
			   "max", "16",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTilemap_CollisionOffsetY(),
		   source,
		   new String[] {
			   "min", "-16",
			   "max", "16",
			   "step", "0.01"
		   });
		addAnnotation
		  (getGrid_CellWidth(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_CellHeight(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_SideLength(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_ColumnStepX(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_ColumnStepY(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_RowStepX(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_RowStepY(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getSheet_OffsetX(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getSheet_OffsetY(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getGridSheet_TileWidth(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getGridSheet_TileHeight(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getGridSheet_Columns(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "65536"
		   });
		addAnnotation
		  (getGridSheet_Rows(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "65536"
		   });
		addAnnotation
		  (getGridSheet_Margin(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getGridSheet_Spacing(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getPicture_Number(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getPicture_X(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "16384"
		   });
		addAnnotation
		  (getPicture_Y(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "16384"
		   });
		addAnnotation
		  (getPicture_Width(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getPicture_Height(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getAsepriteSheet_TileWidth(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getAsepriteSheet_TileHeight(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getAsepriteSheet_Count(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getBlockSheet_Rate(),
		   source,
		   new String[] {
			   "min", "0.01",
			   "max", "1000"
		   });
		addAnnotation
		  (getBlockPicture_Frame(),
		   source,
		   new String[] {
			   "min", "-1",
			   "max", "65535"
		   });
		addAnnotation
		  (getMaskTexture_Weight(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getTile_Address(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getTile_Priority(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getTile_SortOffset(),
		   source,
		   new String[] {
			   "min", "-16",
			   "max", "16"
		   });
		addAnnotation
		  (getTile_RectX(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTile_RectY(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTile_RectWidth(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTile_RectHeight(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTile_OneWayAngle(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "90",
			   "step", "1"
		   });
		addAnnotation
		  (getTile_Friction(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTile_Bounciness(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTile_CollisionScale(),
		   source,
		   new String[] {
			   "min", "0.1",
			   "max", "2",
			   "step", "0.01"
		   });
		addAnnotation
		  (getTile_SpanColumns(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "64"
		   });
		addAnnotation
		  (getTile_SpanRows(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "64"
		   });
		addAnnotation
		  (getTile_OffsetX(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getTile_OffsetY(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getTile_Rate(),
		   source,
		   new String[] {
			   "min", "0.01",
			   "max", "1000"
		   });
		addAnnotation
		  (getTileFrame_Address(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getTileFrame_Duration(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "3600000"
		   });
		addAnnotation
		  (getTileGroup_Icon(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getRuleTerrain_IconAddress(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getTileUse_Address(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getRule_Mask(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "255"
		   });
		addAnnotation
		  (getRule_Ignore(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "255"
		   });
		addAnnotation
		  (getWangTerrain_Probability(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getWangTile_North(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "254"
		   });
		addAnnotation
		  (getWangTile_NorthEast(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "254"
		   });
		addAnnotation
		  (getWangTile_East(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "254"
		   });
		addAnnotation
		  (getWangTile_SouthEast(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "254"
		   });
		addAnnotation
		  (getWangTile_South(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "254"
		   });
		addAnnotation
		  (getWangTile_SouthWest(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "254"
		   });
		addAnnotation
		  (getWangTile_West(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "254"
		   });
		addAnnotation
		  (getWangTile_NorthWest(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "254"
		   });
		addAnnotation
		  (getMaterial_Columns(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "256"
		   });
		addAnnotation
		  (getMaterial_Rows(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "256"
		   });
		addAnnotation
		  (getSprite_Frame(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getSprite_PivotX(),
		   source,
		   new String[] {
			   "min", "-100",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getSprite_PivotY(),
		   source,
		   new String[] {
			   "min", "-100",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getSprite_Tile(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getAnimation_Rate(),
		   source,
		   new String[] {
			   "min", "0.01",
			   "max", "1000"
		   });
		addAnnotation
		  (getLabel_Size(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "512"
		   });
		addAnnotation
		  (getLabel_WrapWidth(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getCamera_OrthoHeight(),
		   source,
		   new String[] {
			   "min", "0.001",
			   "max", "1000000"
		   });
		addAnnotation
		  (getCamera_FovY(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "179",
			   "step", "1"
		   });
		addAnnotation
		  (getCamera_DeadZoneX(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getCamera_DeadZoneY(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getCamera_Smoothing(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "60",
			   "step", "0.01"
		   });
		addAnnotation
		  (getCamera_Width(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getCamera_Height(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getCamera_Hz(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "240",
			   "step", "1"
		   });
		addAnnotation
		  (getLight_Intensity(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "16",
			   "step", "0.01"
		   });
		addAnnotation
		  (getLight_Radius(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "256"
		   });
		addAnnotation
		  (getLight_Spread(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "360",
			   "step", "1"
		   });
		addAnnotation
		  (getRigidBody_Width(),
		   source,
		   new String[] {
			   "min", "0.02",
			   "max", "10000",
			   "step", "0.01"
		   });
		addAnnotation
		  (getRigidBody_Height(),
		   source,
		   new String[] {
			   "min", "0.02",
			   "max", "10000",
			   "step", "0.01"
		   });
		addAnnotation
		  (getRigidBody_Radius(),
		   source,
		   new String[] {
			   "min", "0.01",
			   "max", "10000",
			   "step", "0.01"
		   });
		addAnnotation
		  (getRigidBody_OffsetX(),
		   source,
		   new String[] {
			   "min", "-10000",
			   "max", "10000",
			   "step", "0.01"
		   });
		addAnnotation
		  (getRigidBody_OffsetY(),
		   source,
		   new String[] {
			   "min", "-10000",
			   "max", "10000",
			   "step", "0.01"
		   });
		addAnnotation
		  (getRigidBody_Friction(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getRigidBody_Bounce(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1",
			   "step", "0.01"
		   });
		addAnnotation
		  (getRigidBody_GravityScale(),
		   source,
		   new String[] {
			   "min", "-1000",
			   "max", "1000",
			   "step", "0.1"
		   });
		addAnnotation
		  (getRigidBody_Damping(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000",
			   "step", "0.1"
		   });
		addAnnotation
		  (getRigidBody_PhysicsLayer(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "16"
		   });
		addAnnotation
		  (getRigidBody_PhysicsMask(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getMarker_Width(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getMarker_Height(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getAsepriteSource_Frame(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getImageCut_CellWidth(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getImageCut_CellHeight(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getImageCut_Margin(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getImageCut_Spacing(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getFrame_X(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "16384"
		   });
		addAnnotation
		  (getFrame_Y(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "16384"
		   });
		addAnnotation
		  (getFrame_Width(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "16384"
		   });
		addAnnotation
		  (getFrame_Height(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "16384"
		   });
	}

	/**
	 * <!-- begin-user-doc -->
	 * Defines literals for the meta objects that represent
	 * <ul>
	 *   <li>each class,</li>
	 *   <li>each feature of each class,</li>
	 *   <li>each enum,</li>
	 *   <li>and each data type</li>
	 * </ul>
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public interface Literals {
		/**
		 * The meta object literal for the '{@link org.tilewright.model.Document <em>Document</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Document
		 * @see org.tilewright.model.ModelPackage#getDocument()
		 * @generated
		 */
		public static final EClass DOCUMENT = eINSTANCE.getDocument();

		/**
		 * The meta object literal for the '<em><b>Conflicts</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference DOCUMENT__CONFLICTS = eINSTANCE.getDocument_Conflicts();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Conflict <em>Conflict</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Conflict
		 * @see org.tilewright.model.ModelPackage#getConflict()
		 * @generated
		 */
		public static final EClass CONFLICT = eINSTANCE.getConflict();

		/**
		 * The meta object literal for the '<em><b>Description</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONFLICT__DESCRIPTION = eINSTANCE.getConflict_Description();

		/**
		 * The meta object literal for the '<em><b>Feature</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONFLICT__FEATURE = eINSTANCE.getConflict_Feature();

		/**
		 * The meta object literal for the '<em><b>Item</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONFLICT__ITEM = eINSTANCE.getConflict_Item();

		/**
		 * The meta object literal for the '<em><b>Path</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONFLICT__PATH = eINSTANCE.getConflict_Path();

		/**
		 * The meta object literal for the '<em><b>Theirs</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONFLICT__THEIRS = eINSTANCE.getConflict_Theirs();

		/**
		 * The meta object literal for the '<em><b>Where</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONFLICT__WHERE = eINSTANCE.getConflict_Where();

		/**
		 * The meta object literal for the '<em><b>Cells</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONFLICT__CELLS = eINSTANCE.getConflict_Cells();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Project <em>Project</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Project
		 * @see org.tilewright.model.ModelPackage#getProject()
		 * @generated
		 */
		public static final EClass PROJECT = eINSTANCE.getProject();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__NAME = eINSTANCE.getProject_Name();

		/**
		 * The meta object literal for the '<em><b>Start Scene</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__START_SCENE = eINSTANCE.getProject_StartScene();

		/**
		 * The meta object literal for the '<em><b>Title</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__TITLE = eINSTANCE.getProject_Title();

		/**
		 * The meta object literal for the '<em><b>Icon</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__ICON = eINSTANCE.getProject_Icon();

		/**
		 * The meta object literal for the '<em><b>Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__WIDTH = eINSTANCE.getProject_Width();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__HEIGHT = eINSTANCE.getProject_Height();

		/**
		 * The meta object literal for the '<em><b>Integer Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__INTEGER_SCALE = eINSTANCE.getProject_IntegerScale();

		/**
		 * The meta object literal for the '<em><b>Fullscreen</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__FULLSCREEN = eINSTANCE.getProject_Fullscreen();

		/**
		 * The meta object literal for the '<em><b>Images</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROJECT__IMAGES = eINSTANCE.getProject_Images();

		/**
		 * The meta object literal for the '<em><b>Stamps</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROJECT__STAMPS = eINSTANCE.getProject_Stamps();

		/**
		 * The meta object literal for the '<em><b>Prefabs</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROJECT__PREFABS = eINSTANCE.getProject_Prefabs();

		/**
		 * The meta object literal for the '<em><b>Actions</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROJECT__ACTIONS = eINSTANCE.getProject_Actions();

		/**
		 * The meta object literal for the '<em><b>Ignored Pairs</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROJECT__IGNORED_PAIRS = eINSTANCE.getProject_IgnoredPairs();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.InputAction <em>Input Action</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.InputAction
		 * @see org.tilewright.model.ModelPackage#getInputAction()
		 * @generated
		 */
		public static final EClass INPUT_ACTION = eINSTANCE.getInputAction();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INPUT_ACTION__NAME = eINSTANCE.getInputAction_Name();

		/**
		 * The meta object literal for the '<em><b>Buttons</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INPUT_ACTION__BUTTONS = eINSTANCE.getInputAction_Buttons();

		/**
		 * The meta object literal for the '<em><b>Left</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INPUT_ACTION__LEFT = eINSTANCE.getInputAction_Left();

		/**
		 * The meta object literal for the '<em><b>Right</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INPUT_ACTION__RIGHT = eINSTANCE.getInputAction_Right();

		/**
		 * The meta object literal for the '<em><b>Up</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INPUT_ACTION__UP = eINSTANCE.getInputAction_Up();

		/**
		 * The meta object literal for the '<em><b>Down</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INPUT_ACTION__DOWN = eINSTANCE.getInputAction_Down();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.IgnoredPair <em>Ignored Pair</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.IgnoredPair
		 * @see org.tilewright.model.ModelPackage#getIgnoredPair()
		 * @generated
		 */
		public static final EClass IGNORED_PAIR = eINSTANCE.getIgnoredPair();

		/**
		 * The meta object literal for the '<em><b>First</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IGNORED_PAIR__FIRST = eINSTANCE.getIgnoredPair_First();

		/**
		 * The meta object literal for the '<em><b>Second</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IGNORED_PAIR__SECOND = eINSTANCE.getIgnoredPair_Second();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ClassPrefab <em>Class Prefab</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ClassPrefab
		 * @see org.tilewright.model.ModelPackage#getClassPrefab()
		 * @generated
		 */
		public static final EClass CLASS_PREFAB = eINSTANCE.getClassPrefab();

		/**
		 * The meta object literal for the '<em><b>Class Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CLASS_PREFAB__CLASS_NAME = eINSTANCE.getClassPrefab_ClassName();

		/**
		 * The meta object literal for the '<em><b>Scene</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CLASS_PREFAB__SCENE = eINSTANCE.getClassPrefab_Scene();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Scene <em>Scene</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Scene
		 * @see org.tilewright.model.ModelPackage#getScene()
		 * @generated
		 */
		public static final EClass SCENE = eINSTANCE.getScene();

		/**
		 * The meta object literal for the '<em><b>Pixels Per Unit</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCENE__PIXELS_PER_UNIT = eINSTANCE.getScene_PixelsPerUnit();

		/**
		 * The meta object literal for the '<em><b>Background</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCENE__BACKGROUND = eINSTANCE.getScene_Background();

		/**
		 * The meta object literal for the '<em><b>Ambient</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCENE__AMBIENT = eINSTANCE.getScene_Ambient();

		/**
		 * The meta object literal for the '<em><b>Parallax Origin X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCENE__PARALLAX_ORIGIN_X = eINSTANCE.getScene_ParallaxOriginX();

		/**
		 * The meta object literal for the '<em><b>Parallax Origin Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCENE__PARALLAX_ORIGIN_Y = eINSTANCE.getScene_ParallaxOriginY();

		/**
		 * The meta object literal for the '<em><b>Repeat Area</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCENE__REPEAT_AREA = eINSTANCE.getScene_RepeatArea();

		/**
		 * The meta object literal for the '<em><b>Root</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SCENE__ROOT = eINSTANCE.getScene_Root();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Node <em>Node</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Node
		 * @see org.tilewright.model.ModelPackage#getNode()
		 * @generated
		 */
		public static final EClass NODE = eINSTANCE.getNode();

		/**
		 * The meta object literal for the '<em><b>Id</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__ID = eINSTANCE.getNode_Id();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__NAME = eINSTANCE.getNode_Name();

		/**
		 * The meta object literal for the '<em><b>X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__X = eINSTANCE.getNode_X();

		/**
		 * The meta object literal for the '<em><b>Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__Y = eINSTANCE.getNode_Y();

		/**
		 * The meta object literal for the '<em><b>Z</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__Z = eINSTANCE.getNode_Z();

		/**
		 * The meta object literal for the '<em><b>Rotation</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__ROTATION = eINSTANCE.getNode_Rotation();

		/**
		 * The meta object literal for the '<em><b>Scale X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__SCALE_X = eINSTANCE.getNode_ScaleX();

		/**
		 * The meta object literal for the '<em><b>Scale Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__SCALE_Y = eINSTANCE.getNode_ScaleY();

		/**
		 * The meta object literal for the '<em><b>Visible</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__VISIBLE = eINSTANCE.getNode_Visible();

		/**
		 * The meta object literal for the '<em><b>Locked</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__LOCKED = eINSTANCE.getNode_Locked();

		/**
		 * The meta object literal for the '<em><b>Opacity</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__OPACITY = eINSTANCE.getNode_Opacity();

		/**
		 * The meta object literal for the '<em><b>Tint</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__TINT = eINSTANCE.getNode_Tint();

		/**
		 * The meta object literal for the '<em><b>Blend</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__BLEND = eINSTANCE.getNode_Blend();

		/**
		 * The meta object literal for the '<em><b>Parallax X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__PARALLAX_X = eINSTANCE.getNode_ParallaxX();

		/**
		 * The meta object literal for the '<em><b>Parallax Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__PARALLAX_Y = eINSTANCE.getNode_ParallaxY();

		/**
		 * The meta object literal for the '<em><b>Scale By Parallax</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__SCALE_BY_PARALLAX = eINSTANCE.getNode_ScaleByParallax();

		/**
		 * The meta object literal for the '<em><b>Sort By Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__SORT_BY_Y = eINSTANCE.getNode_SortByY();

		/**
		 * The meta object literal for the '<em><b>Tags</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__TAGS = eINSTANCE.getNode_Tags();

		/**
		 * The meta object literal for the '<em><b>Material</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__MATERIAL = eINSTANCE.getNode_Material();

		/**
		 * The meta object literal for the '<em><b>Properties</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__PROPERTIES = eINSTANCE.getNode_Properties();

		/**
		 * The meta object literal for the '<em><b>Components</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__COMPONENTS = eINSTANCE.getNode_Components();

		/**
		 * The meta object literal for the '<em><b>Children</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__CHILDREN = eINSTANCE.getNode_Children();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Component <em>Component</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Component
		 * @see org.tilewright.model.ModelPackage#getComponent()
		 * @generated
		 */
		public static final EClass COMPONENT = eINSTANCE.getComponent();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.OpaqueComponent <em>Opaque Component</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.OpaqueComponent
		 * @see org.tilewright.model.ModelPackage#getOpaqueComponent()
		 * @generated
		 */
		public static final EClass OPAQUE_COMPONENT = eINSTANCE.getOpaqueComponent();

		/**
		 * The meta object literal for the '<em><b>Xml</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute OPAQUE_COMPONENT__XML = eINSTANCE.getOpaqueComponent_Xml();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Tilemap <em>Tilemap</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Tilemap
		 * @see org.tilewright.model.ModelPackage#getTilemap()
		 * @generated
		 */
		public static final EClass TILEMAP = eINSTANCE.getTilemap();

		/**
		 * The meta object literal for the '<em><b>Tileset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__TILESET = eINSTANCE.getTilemap_Tileset();

		/**
		 * The meta object literal for the '<em><b>Cell Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__CELL_SIZE = eINSTANCE.getTilemap_CellSize();

		/**
		 * The meta object literal for the '<em><b>Bounds</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__BOUNDS = eINSTANCE.getTilemap_Bounds();

		/**
		 * The meta object literal for the '<em><b>Grow As Painted</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__GROW_AS_PAINTED = eINSTANCE.getTilemap_GrowAsPainted();

		/**
		 * The meta object literal for the '<em><b>Filled Beyond Bounds</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__FILLED_BEYOND_BOUNDS = eINSTANCE.getTilemap_FilledBeyondBounds();

		/**
		 * The meta object literal for the '<em><b>Kind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__KIND = eINSTANCE.getTilemap_Kind();

		/**
		 * The meta object literal for the '<em><b>Wall Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__WALL_HEIGHT = eINSTANCE.getTilemap_WallHeight();

		/**
		 * The meta object literal for the '<em><b>Cap Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__CAP_TEXTURE = eINSTANCE.getTilemap_CapTexture();

		/**
		 * The meta object literal for the '<em><b>Cap Mask</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__CAP_MASK = eINSTANCE.getTilemap_CapMask();

		/**
		 * The meta object literal for the '<em><b>Cap Outline</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__CAP_OUTLINE = eINSTANCE.getTilemap_CapOutline();

		/**
		 * The meta object literal for the '<em><b>Draw Order</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__DRAW_ORDER = eINSTANCE.getTilemap_DrawOrder();

		/**
		 * The meta object literal for the '<em><b>Shadows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__SHADOWS = eINSTANCE.getTilemap_Shadows();

		/**
		 * The meta object literal for the '<em><b>Collidable</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__COLLIDABLE = eINSTANCE.getTilemap_Collidable();

		/**
		 * The meta object literal for the '<em><b>Physics Layer</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__PHYSICS_LAYER = eINSTANCE.getTilemap_PhysicsLayer();

		/**
		 * The meta object literal for the '<em><b>Physics Mask</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__PHYSICS_MASK = eINSTANCE.getTilemap_PhysicsMask();

		/**
		 * The meta object literal for the '<em><b>Friction</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__FRICTION = eINSTANCE.getTilemap_Friction();

		/**
		 * The meta object literal for the '<em><b>Bounce</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__BOUNCE = eINSTANCE.getTilemap_Bounce();

		/**
		 * The meta object literal for the '<em><b>Collision Inset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__COLLISION_INSET = eINSTANCE.getTilemap_CollisionInset();

		/**
		 * The meta object literal for the '<em><b>Collision Offset X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__COLLISION_OFFSET_X = eINSTANCE.getTilemap_CollisionOffsetX();

		/**
		 * The meta object literal for the '<em><b>Collision Offset Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__COLLISION_OFFSET_Y = eINSTANCE.getTilemap_CollisionOffsetY();

		/**
		 * The meta object literal for the '<em><b>Grid</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILEMAP__GRID = eINSTANCE.getTilemap_Grid();

		/**
		 * The meta object literal for the '<em><b>Slots</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILEMAP__SLOTS = eINSTANCE.getTilemap_Slots();

		/**
		 * The meta object literal for the '<em><b>Cells</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__CELLS = eINSTANCE.getTilemap_Cells();

		/**
		 * The meta object literal for the '<em><b>Terrain Slots</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILEMAP__TERRAIN_SLOTS = eINSTANCE.getTilemap_TerrainSlots();

		/**
		 * The meta object literal for the '<em><b>Painted</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__PAINTED = eINSTANCE.getTilemap_Painted();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Slot <em>Slot</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Slot
		 * @see org.tilewright.model.ModelPackage#getSlot()
		 * @generated
		 */
		public static final EClass SLOT = eINSTANCE.getSlot();

		/**
		 * The meta object literal for the '<em><b>Tileset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SLOT__TILESET = eINSTANCE.getSlot_Tileset();

		/**
		 * The meta object literal for the '<em><b>Sheet</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SLOT__SHEET = eINSTANCE.getSlot_Sheet();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.TerrainSlot <em>Terrain Slot</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.TerrainSlot
		 * @see org.tilewright.model.ModelPackage#getTerrainSlot()
		 * @generated
		 */
		public static final EClass TERRAIN_SLOT = eINSTANCE.getTerrainSlot();

		/**
		 * The meta object literal for the '<em><b>Tileset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TERRAIN_SLOT__TILESET = eINSTANCE.getTerrainSlot_Tileset();

		/**
		 * The meta object literal for the '<em><b>Terrain</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TERRAIN_SLOT__TERRAIN = eINSTANCE.getTerrainSlot_Terrain();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Grid <em>Grid</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Grid
		 * @see org.tilewright.model.ModelPackage#getGrid()
		 * @generated
		 */
		public static final EClass GRID = eINSTANCE.getGrid();

		/**
		 * The meta object literal for the '<em><b>Shape</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__SHAPE = eINSTANCE.getGrid_Shape();

		/**
		 * The meta object literal for the '<em><b>Cell Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__CELL_WIDTH = eINSTANCE.getGrid_CellWidth();

		/**
		 * The meta object literal for the '<em><b>Cell Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__CELL_HEIGHT = eINSTANCE.getGrid_CellHeight();

		/**
		 * The meta object literal for the '<em><b>Render Order</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__RENDER_ORDER = eINSTANCE.getGrid_RenderOrder();

		/**
		 * The meta object literal for the '<em><b>Stagger</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__STAGGER = eINSTANCE.getGrid_Stagger();

		/**
		 * The meta object literal for the '<em><b>Side Length</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__SIDE_LENGTH = eINSTANCE.getGrid_SideLength();

		/**
		 * The meta object literal for the '<em><b>Column Step X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__COLUMN_STEP_X = eINSTANCE.getGrid_ColumnStepX();

		/**
		 * The meta object literal for the '<em><b>Column Step Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__COLUMN_STEP_Y = eINSTANCE.getGrid_ColumnStepY();

		/**
		 * The meta object literal for the '<em><b>Row Step X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__ROW_STEP_X = eINSTANCE.getGrid_RowStepX();

		/**
		 * The meta object literal for the '<em><b>Row Step Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__ROW_STEP_Y = eINSTANCE.getGrid_RowStepY();

		/**
		 * The meta object literal for the '<em><b>Back To Front</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__BACK_TO_FRONT = eINSTANCE.getGrid_BackToFront();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Tileset <em>Tileset</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Tileset
		 * @see org.tilewright.model.ModelPackage#getTileset()
		 * @generated
		 */
		public static final EClass TILESET = eINSTANCE.getTileset();

		/**
		 * The meta object literal for the '<em><b>Id</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILESET__ID = eINSTANCE.getTileset_Id();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILESET__NAME = eINSTANCE.getTileset_Name();

		/**
		 * The meta object literal for the '<em><b>Source</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILESET__SOURCE = eINSTANCE.getTileset_Source();

		/**
		 * The meta object literal for the '<em><b>Script</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILESET__SCRIPT = eINSTANCE.getTileset_Script();

		/**
		 * The meta object literal for the '<em><b>Grid</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILESET__GRID = eINSTANCE.getTileset_Grid();

		/**
		 * The meta object literal for the '<em><b>Sheets</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILESET__SHEETS = eINSTANCE.getTileset_Sheets();

		/**
		 * The meta object literal for the '<em><b>Terrains</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILESET__TERRAINS = eINSTANCE.getTileset_Terrains();

		/**
		 * The meta object literal for the '<em><b>Wang Sets</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILESET__WANG_SETS = eINSTANCE.getTileset_WangSets();

		/**
		 * The meta object literal for the '<em><b>Properties</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILESET__PROPERTIES = eINSTANCE.getTileset_Properties();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.TilesetPart <em>Tileset Part</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.TilesetPart
		 * @see org.tilewright.model.ModelPackage#getTilesetPart()
		 * @generated
		 */
		public static final EClass TILESET_PART = eINSTANCE.getTilesetPart();

		/**
		 * The meta object literal for the '<em><b>Id</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILESET_PART__ID = eINSTANCE.getTilesetPart_Id();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILESET_PART__NAME = eINSTANCE.getTilesetPart_Name();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Sheet <em>Sheet</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Sheet
		 * @see org.tilewright.model.ModelPackage#getSheet()
		 * @generated
		 */
		public static final EClass SHEET = eINSTANCE.getSheet();

		/**
		 * The meta object literal for the '<em><b>Offset X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHEET__OFFSET_X = eINSTANCE.getSheet_OffsetX();

		/**
		 * The meta object literal for the '<em><b>Offset Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHEET__OFFSET_Y = eINSTANCE.getSheet_OffsetY();

		/**
		 * The meta object literal for the '<em><b>Render Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHEET__RENDER_SIZE = eINSTANCE.getSheet_RenderSize();

		/**
		 * The meta object literal for the '<em><b>Fill Mode</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHEET__FILL_MODE = eINSTANCE.getSheet_FillMode();

		/**
		 * The meta object literal for the '<em><b>Tiles</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SHEET__TILES = eINSTANCE.getSheet_Tiles();

		/**
		 * The meta object literal for the '<em><b>Groups</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SHEET__GROUPS = eINSTANCE.getSheet_Groups();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.GridSheet <em>Grid Sheet</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.GridSheet
		 * @see org.tilewright.model.ModelPackage#getGridSheet()
		 * @generated
		 */
		public static final EClass GRID_SHEET = eINSTANCE.getGridSheet();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__IMAGE = eINSTANCE.getGridSheet_Image();

		/**
		 * The meta object literal for the '<em><b>Tile Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__TILE_WIDTH = eINSTANCE.getGridSheet_TileWidth();

		/**
		 * The meta object literal for the '<em><b>Tile Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__TILE_HEIGHT = eINSTANCE.getGridSheet_TileHeight();

		/**
		 * The meta object literal for the '<em><b>Columns</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__COLUMNS = eINSTANCE.getGridSheet_Columns();

		/**
		 * The meta object literal for the '<em><b>Rows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__ROWS = eINSTANCE.getGridSheet_Rows();

		/**
		 * The meta object literal for the '<em><b>Margin</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__MARGIN = eINSTANCE.getGridSheet_Margin();

		/**
		 * The meta object literal for the '<em><b>Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__SPACING = eINSTANCE.getGridSheet_Spacing();

		/**
		 * The meta object literal for the '<em><b>Transparent Color</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__TRANSPARENT_COLOR = eINSTANCE.getGridSheet_TransparentColor();

		/**
		 * The meta object literal for the '<em><b>Numbered</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__NUMBERED = eINSTANCE.getGridSheet_Numbered();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ImageCollection <em>Image Collection</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ImageCollection
		 * @see org.tilewright.model.ModelPackage#getImageCollection()
		 * @generated
		 */
		public static final EClass IMAGE_COLLECTION = eINSTANCE.getImageCollection();

		/**
		 * The meta object literal for the '<em><b>Pictures</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference IMAGE_COLLECTION__PICTURES = eINSTANCE.getImageCollection_Pictures();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Picture <em>Picture</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Picture
		 * @see org.tilewright.model.ModelPackage#getPicture()
		 * @generated
		 */
		public static final EClass PICTURE = eINSTANCE.getPicture();

		/**
		 * The meta object literal for the '<em><b>Number</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__NUMBER = eINSTANCE.getPicture_Number();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__IMAGE = eINSTANCE.getPicture_Image();

		/**
		 * The meta object literal for the '<em><b>X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__X = eINSTANCE.getPicture_X();

		/**
		 * The meta object literal for the '<em><b>Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__Y = eINSTANCE.getPicture_Y();

		/**
		 * The meta object literal for the '<em><b>Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__WIDTH = eINSTANCE.getPicture_Width();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__HEIGHT = eINSTANCE.getPicture_Height();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.AsepriteSheet <em>Aseprite Sheet</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.AsepriteSheet
		 * @see org.tilewright.model.ModelPackage#getAsepriteSheet()
		 * @generated
		 */
		public static final EClass ASEPRITE_SHEET = eINSTANCE.getAsepriteSheet();

		/**
		 * The meta object literal for the '<em><b>Number</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SHEET__NUMBER = eINSTANCE.getAsepriteSheet_Number();

		/**
		 * The meta object literal for the '<em><b>Tile Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SHEET__TILE_WIDTH = eINSTANCE.getAsepriteSheet_TileWidth();

		/**
		 * The meta object literal for the '<em><b>Tile Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SHEET__TILE_HEIGHT = eINSTANCE.getAsepriteSheet_TileHeight();

		/**
		 * The meta object literal for the '<em><b>Count</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SHEET__COUNT = eINSTANCE.getAsepriteSheet_Count();

		/**
		 * The meta object literal for the '<em><b>Seen</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SHEET__SEEN = eINSTANCE.getAsepriteSheet_Seen();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ColorSheet <em>Color Sheet</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ColorSheet
		 * @see org.tilewright.model.ModelPackage#getColorSheet()
		 * @generated
		 */
		public static final EClass COLOR_SHEET = eINSTANCE.getColorSheet();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.BakedSheet <em>Baked Sheet</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.BakedSheet
		 * @see org.tilewright.model.ModelPackage#getBakedSheet()
		 * @generated
		 */
		public static final EClass BAKED_SHEET = eINSTANCE.getBakedSheet();

		/**
		 * The meta object literal for the '<em><b>Color</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BAKED_SHEET__COLOR = eINSTANCE.getBakedSheet_Color();

		/**
		 * The meta object literal for the '<em><b>Joins Empty</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BAKED_SHEET__JOINS_EMPTY = eINSTANCE.getBakedSheet_JoinsEmpty();

		/**
		 * The meta object literal for the '<em><b>Joins</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BAKED_SHEET__JOINS = eINSTANCE.getBakedSheet_Joins();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.BlockSheet <em>Block Sheet</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.BlockSheet
		 * @see org.tilewright.model.ModelPackage#getBlockSheet()
		 * @generated
		 */
		public static final EClass BLOCK_SHEET = eINSTANCE.getBlockSheet();

		/**
		 * The meta object literal for the '<em><b>Kind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BLOCK_SHEET__KIND = eINSTANCE.getBlockSheet_Kind();

		/**
		 * The meta object literal for the '<em><b>Rate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BLOCK_SHEET__RATE = eINSTANCE.getBlockSheet_Rate();

		/**
		 * The meta object literal for the '<em><b>Playback</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BLOCK_SHEET__PLAYBACK = eINSTANCE.getBlockSheet_Playback();

		/**
		 * The meta object literal for the '<em><b>Pictures</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference BLOCK_SHEET__PICTURES = eINSTANCE.getBlockSheet_Pictures();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.BlockPicture <em>Block Picture</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.BlockPicture
		 * @see org.tilewright.model.ModelPackage#getBlockPicture()
		 * @generated
		 */
		public static final EClass BLOCK_PICTURE = eINSTANCE.getBlockPicture();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BLOCK_PICTURE__IMAGE = eINSTANCE.getBlockPicture_Image();

		/**
		 * The meta object literal for the '<em><b>Frame</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BLOCK_PICTURE__FRAME = eINSTANCE.getBlockPicture_Frame();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.MaskSheet <em>Mask Sheet</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.MaskSheet
		 * @see org.tilewright.model.ModelPackage#getMaskSheet()
		 * @generated
		 */
		public static final EClass MASK_SHEET = eINSTANCE.getMaskSheet();

		/**
		 * The meta object literal for the '<em><b>Mask</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MASK_SHEET__MASK = eINSTANCE.getMaskSheet_Mask();

		/**
		 * The meta object literal for the '<em><b>Outline</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MASK_SHEET__OUTLINE = eINSTANCE.getMaskSheet_Outline();

		/**
		 * The meta object literal for the '<em><b>Textures</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference MASK_SHEET__TEXTURES = eINSTANCE.getMaskSheet_Textures();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.MaskTexture <em>Mask Texture</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.MaskTexture
		 * @see org.tilewright.model.ModelPackage#getMaskTexture()
		 * @generated
		 */
		public static final EClass MASK_TEXTURE = eINSTANCE.getMaskTexture();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MASK_TEXTURE__IMAGE = eINSTANCE.getMaskTexture_Image();

		/**
		 * The meta object literal for the '<em><b>Weight</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MASK_TEXTURE__WEIGHT = eINSTANCE.getMaskTexture_Weight();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Tile <em>Tile</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Tile
		 * @see org.tilewright.model.ModelPackage#getTile()
		 * @generated
		 */
		public static final EClass TILE = eINSTANCE.getTile();

		/**
		 * The meta object literal for the '<em><b>Address</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__ADDRESS = eINSTANCE.getTile_Address();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__NAME = eINSTANCE.getTile_Name();

		/**
		 * The meta object literal for the '<em><b>Priority</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__PRIORITY = eINSTANCE.getTile_Priority();

		/**
		 * The meta object literal for the '<em><b>Sort Offset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__SORT_OFFSET = eINSTANCE.getTile_SortOffset();

		/**
		 * The meta object literal for the '<em><b>Collision</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__COLLISION = eINSTANCE.getTile_Collision();

		/**
		 * The meta object literal for the '<em><b>Rect X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__RECT_X = eINSTANCE.getTile_RectX();

		/**
		 * The meta object literal for the '<em><b>Rect Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__RECT_Y = eINSTANCE.getTile_RectY();

		/**
		 * The meta object literal for the '<em><b>Rect Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__RECT_WIDTH = eINSTANCE.getTile_RectWidth();

		/**
		 * The meta object literal for the '<em><b>Rect Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__RECT_HEIGHT = eINSTANCE.getTile_RectHeight();

		/**
		 * The meta object literal for the '<em><b>Role</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__ROLE = eINSTANCE.getTile_Role();

		/**
		 * The meta object literal for the '<em><b>One Way Angle</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__ONE_WAY_ANGLE = eINSTANCE.getTile_OneWayAngle();

		/**
		 * The meta object literal for the '<em><b>Area Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__AREA_NAME = eINSTANCE.getTile_AreaName();

		/**
		 * The meta object literal for the '<em><b>Own Surface</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__OWN_SURFACE = eINSTANCE.getTile_OwnSurface();

		/**
		 * The meta object literal for the '<em><b>Friction</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__FRICTION = eINSTANCE.getTile_Friction();

		/**
		 * The meta object literal for the '<em><b>Bounciness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__BOUNCINESS = eINSTANCE.getTile_Bounciness();

		/**
		 * The meta object literal for the '<em><b>Collision Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__COLLISION_SCALE = eINSTANCE.getTile_CollisionScale();

		/**
		 * The meta object literal for the '<em><b>Span Columns</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__SPAN_COLUMNS = eINSTANCE.getTile_SpanColumns();

		/**
		 * The meta object literal for the '<em><b>Span Rows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__SPAN_ROWS = eINSTANCE.getTile_SpanRows();

		/**
		 * The meta object literal for the '<em><b>Offset X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__OFFSET_X = eINSTANCE.getTile_OffsetX();

		/**
		 * The meta object literal for the '<em><b>Offset Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__OFFSET_Y = eINSTANCE.getTile_OffsetY();

		/**
		 * The meta object literal for the '<em><b>Rate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__RATE = eINSTANCE.getTile_Rate();

		/**
		 * The meta object literal for the '<em><b>Playback</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__PLAYBACK = eINSTANCE.getTile_Playback();

		/**
		 * The meta object literal for the '<em><b>Overlay Color</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__OVERLAY_COLOR = eINSTANCE.getTile_OverlayColor();

		/**
		 * The meta object literal for the '<em><b>Tags</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__TAGS = eINSTANCE.getTile_Tags();

		/**
		 * The meta object literal for the '<em><b>Outlines</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__OUTLINES = eINSTANCE.getTile_Outlines();

		/**
		 * The meta object literal for the '<em><b>Occluders</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__OCCLUDERS = eINSTANCE.getTile_Occluders();

		/**
		 * The meta object literal for the '<em><b>Navigation</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__NAVIGATION = eINSTANCE.getTile_Navigation();

		/**
		 * The meta object literal for the '<em><b>Frames</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILE__FRAMES = eINSTANCE.getTile_Frames();

		/**
		 * The meta object literal for the '<em><b>Properties</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILE__PROPERTIES = eINSTANCE.getTile_Properties();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.TileFrame <em>Tile Frame</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.TileFrame
		 * @see org.tilewright.model.ModelPackage#getTileFrame()
		 * @generated
		 */
		public static final EClass TILE_FRAME = eINSTANCE.getTileFrame();

		/**
		 * The meta object literal for the '<em><b>Address</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_FRAME__ADDRESS = eINSTANCE.getTileFrame_Address();

		/**
		 * The meta object literal for the '<em><b>Duration</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_FRAME__DURATION = eINSTANCE.getTileFrame_Duration();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.TileGroup <em>Tile Group</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.TileGroup
		 * @see org.tilewright.model.ModelPackage#getTileGroup()
		 * @generated
		 */
		public static final EClass TILE_GROUP = eINSTANCE.getTileGroup();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_GROUP__NAME = eINSTANCE.getTileGroup_Name();

		/**
		 * The meta object literal for the '<em><b>Tiles</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_GROUP__TILES = eINSTANCE.getTileGroup_Tiles();

		/**
		 * The meta object literal for the '<em><b>Icon</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_GROUP__ICON = eINSTANCE.getTileGroup_Icon();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Terrain <em>Terrain</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Terrain
		 * @see org.tilewright.model.ModelPackage#getTerrain()
		 * @generated
		 */
		public static final EClass TERRAIN = eINSTANCE.getTerrain();

		/**
		 * The meta object literal for the '<em><b>Color</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TERRAIN__COLOR = eINSTANCE.getTerrain_Color();

		/**
		 * The meta object literal for the '<em><b>Joins Empty</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TERRAIN__JOINS_EMPTY = eINSTANCE.getTerrain_JoinsEmpty();

		/**
		 * The meta object literal for the '<em><b>Joins</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TERRAIN__JOINS = eINSTANCE.getTerrain_Joins();

		/**
		 * The meta object literal for the '<em><b>Properties</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TERRAIN__PROPERTIES = eINSTANCE.getTerrain_Properties();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.TileTurning <em>Tile Turning</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.TileTurning
		 * @see org.tilewright.model.ModelPackage#getTileTurning()
		 * @generated
		 */
		public static final EClass TILE_TURNING = eINSTANCE.getTileTurning();

		/**
		 * The meta object literal for the '<em><b>May Flip X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_TURNING__MAY_FLIP_X = eINSTANCE.getTileTurning_MayFlipX();

		/**
		 * The meta object literal for the '<em><b>May Flip Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_TURNING__MAY_FLIP_Y = eINSTANCE.getTileTurning_MayFlipY();

		/**
		 * The meta object literal for the '<em><b>May Turn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_TURNING__MAY_TURN = eINSTANCE.getTileTurning_MayTurn();

		/**
		 * The meta object literal for the '<em><b>Prefer Upright</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_TURNING__PREFER_UPRIGHT = eINSTANCE.getTileTurning_PreferUpright();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.RuleTerrain <em>Rule Terrain</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.RuleTerrain
		 * @see org.tilewright.model.ModelPackage#getRuleTerrain()
		 * @generated
		 */
		public static final EClass RULE_TERRAIN = eINSTANCE.getRuleTerrain();

		/**
		 * The meta object literal for the '<em><b>Mode</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RULE_TERRAIN__MODE = eINSTANCE.getRuleTerrain_Mode();

		/**
		 * The meta object literal for the '<em><b>Fallback</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RULE_TERRAIN__FALLBACK = eINSTANCE.getRuleTerrain_Fallback();

		/**
		 * The meta object literal for the '<em><b>Icon Sheet</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RULE_TERRAIN__ICON_SHEET = eINSTANCE.getRuleTerrain_IconSheet();

		/**
		 * The meta object literal for the '<em><b>Icon Address</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RULE_TERRAIN__ICON_ADDRESS = eINSTANCE.getRuleTerrain_IconAddress();

		/**
		 * The meta object literal for the '<em><b>Rules</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference RULE_TERRAIN__RULES = eINSTANCE.getRuleTerrain_Rules();

		/**
		 * The meta object literal for the '<em><b>Flips And Turns</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference RULE_TERRAIN__FLIPS_AND_TURNS = eINSTANCE.getRuleTerrain_FlipsAndTurns();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.TileUse <em>Tile Use</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.TileUse
		 * @see org.tilewright.model.ModelPackage#getTileUse()
		 * @generated
		 */
		public static final EClass TILE_USE = eINSTANCE.getTileUse();

		/**
		 * The meta object literal for the '<em><b>Sheet</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_USE__SHEET = eINSTANCE.getTileUse_Sheet();

		/**
		 * The meta object literal for the '<em><b>Address</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE_USE__ADDRESS = eINSTANCE.getTileUse_Address();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Rule <em>Rule</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Rule
		 * @see org.tilewright.model.ModelPackage#getRule()
		 * @generated
		 */
		public static final EClass RULE = eINSTANCE.getRule();

		/**
		 * The meta object literal for the '<em><b>Mask</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RULE__MASK = eINSTANCE.getRule_Mask();

		/**
		 * The meta object literal for the '<em><b>Ignore</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RULE__IGNORE = eINSTANCE.getRule_Ignore();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.WangSet <em>Wang Set</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.WangSet
		 * @see org.tilewright.model.ModelPackage#getWangSet()
		 * @generated
		 */
		public static final EClass WANG_SET = eINSTANCE.getWangSet();

		/**
		 * The meta object literal for the '<em><b>Kind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_SET__KIND = eINSTANCE.getWangSet_Kind();

		/**
		 * The meta object literal for the '<em><b>Terrains</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference WANG_SET__TERRAINS = eINSTANCE.getWangSet_Terrains();

		/**
		 * The meta object literal for the '<em><b>Tiles</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference WANG_SET__TILES = eINSTANCE.getWangSet_Tiles();

		/**
		 * The meta object literal for the '<em><b>Properties</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference WANG_SET__PROPERTIES = eINSTANCE.getWangSet_Properties();

		/**
		 * The meta object literal for the '<em><b>Flips And Turns</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference WANG_SET__FLIPS_AND_TURNS = eINSTANCE.getWangSet_FlipsAndTurns();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.WangTerrain <em>Wang Terrain</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.WangTerrain
		 * @see org.tilewright.model.ModelPackage#getWangTerrain()
		 * @generated
		 */
		public static final EClass WANG_TERRAIN = eINSTANCE.getWangTerrain();

		/**
		 * The meta object literal for the '<em><b>Probability</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_TERRAIN__PROBABILITY = eINSTANCE.getWangTerrain_Probability();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.WangTile <em>Wang Tile</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.WangTile
		 * @see org.tilewright.model.ModelPackage#getWangTile()
		 * @generated
		 */
		public static final EClass WANG_TILE = eINSTANCE.getWangTile();

		/**
		 * The meta object literal for the '<em><b>North</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_TILE__NORTH = eINSTANCE.getWangTile_North();

		/**
		 * The meta object literal for the '<em><b>North East</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_TILE__NORTH_EAST = eINSTANCE.getWangTile_NorthEast();

		/**
		 * The meta object literal for the '<em><b>East</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_TILE__EAST = eINSTANCE.getWangTile_East();

		/**
		 * The meta object literal for the '<em><b>South East</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_TILE__SOUTH_EAST = eINSTANCE.getWangTile_SouthEast();

		/**
		 * The meta object literal for the '<em><b>South</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_TILE__SOUTH = eINSTANCE.getWangTile_South();

		/**
		 * The meta object literal for the '<em><b>South West</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_TILE__SOUTH_WEST = eINSTANCE.getWangTile_SouthWest();

		/**
		 * The meta object literal for the '<em><b>West</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_TILE__WEST = eINSTANCE.getWangTile_West();

		/**
		 * The meta object literal for the '<em><b>North West</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WANG_TILE__NORTH_WEST = eINSTANCE.getWangTile_NorthWest();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Material <em>Material</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Material
		 * @see org.tilewright.model.ModelPackage#getMaterial()
		 * @generated
		 */
		public static final EClass MATERIAL = eINSTANCE.getMaterial();

		/**
		 * The meta object literal for the '<em><b>Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__TEXTURE = eINSTANCE.getMaterial_Texture();

		/**
		 * The meta object literal for the '<em><b>Columns</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__COLUMNS = eINSTANCE.getMaterial_Columns();

		/**
		 * The meta object literal for the '<em><b>Rows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__ROWS = eINSTANCE.getMaterial_Rows();

		/**
		 * The meta object literal for the '<em><b>Smooth</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__SMOOTH = eINSTANCE.getMaterial_Smooth();

		/**
		 * The meta object literal for the '<em><b>Lit</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__LIT = eINSTANCE.getMaterial_Lit();

		/**
		 * The meta object literal for the '<em><b>Shader</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__SHADER = eINSTANCE.getMaterial_Shader();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Sprite <em>Sprite</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Sprite
		 * @see org.tilewright.model.ModelPackage#getSprite()
		 * @generated
		 */
		public static final EClass SPRITE = eINSTANCE.getSprite();

		/**
		 * The meta object literal for the '<em><b>Frame</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__FRAME = eINSTANCE.getSprite_Frame();

		/**
		 * The meta object literal for the '<em><b>Pivot X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__PIVOT_X = eINSTANCE.getSprite_PivotX();

		/**
		 * The meta object literal for the '<em><b>Pivot Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__PIVOT_Y = eINSTANCE.getSprite_PivotY();

		/**
		 * The meta object literal for the '<em><b>Flip X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__FLIP_X = eINSTANCE.getSprite_FlipX();

		/**
		 * The meta object literal for the '<em><b>Flip Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__FLIP_Y = eINSTANCE.getSprite_FlipY();

		/**
		 * The meta object literal for the '<em><b>Playing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__PLAYING = eINSTANCE.getSprite_Playing();

		/**
		 * The meta object literal for the '<em><b>Target</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__TARGET = eINSTANCE.getSprite_Target();

		/**
		 * The meta object literal for the '<em><b>Tileset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__TILESET = eINSTANCE.getSprite_Tileset();

		/**
		 * The meta object literal for the '<em><b>Sheet</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__SHEET = eINSTANCE.getSprite_Sheet();

		/**
		 * The meta object literal for the '<em><b>Tile</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__TILE = eINSTANCE.getSprite_Tile();

		/**
		 * The meta object literal for the '<em><b>Animations</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SPRITE__ANIMATIONS = eINSTANCE.getSprite_Animations();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Animation <em>Animation</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Animation
		 * @see org.tilewright.model.ModelPackage#getAnimation()
		 * @generated
		 */
		public static final EClass ANIMATION = eINSTANCE.getAnimation();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATION__NAME = eINSTANCE.getAnimation_Name();

		/**
		 * The meta object literal for the '<em><b>Frames</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATION__FRAMES = eINSTANCE.getAnimation_Frames();

		/**
		 * The meta object literal for the '<em><b>Rate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATION__RATE = eINSTANCE.getAnimation_Rate();

		/**
		 * The meta object literal for the '<em><b>Loop</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATION__LOOP = eINSTANCE.getAnimation_Loop();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.RepeatingImage <em>Repeating Image</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.RepeatingImage
		 * @see org.tilewright.model.ModelPackage#getRepeatingImage()
		 * @generated
		 */
		public static final EClass REPEATING_IMAGE = eINSTANCE.getRepeatingImage();

		/**
		 * The meta object literal for the '<em><b>Repeat X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute REPEATING_IMAGE__REPEAT_X = eINSTANCE.getRepeatingImage_RepeatX();

		/**
		 * The meta object literal for the '<em><b>Repeat Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute REPEATING_IMAGE__REPEAT_Y = eINSTANCE.getRepeatingImage_RepeatY();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Label <em>Label</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Label
		 * @see org.tilewright.model.ModelPackage#getLabel()
		 * @generated
		 */
		public static final EClass LABEL = eINSTANCE.getLabel();

		/**
		 * The meta object literal for the '<em><b>Text</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__TEXT = eINSTANCE.getLabel_Text();

		/**
		 * The meta object literal for the '<em><b>Font</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__FONT = eINSTANCE.getLabel_Font();

		/**
		 * The meta object literal for the '<em><b>Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__SIZE = eINSTANCE.getLabel_Size();

		/**
		 * The meta object literal for the '<em><b>Align</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__ALIGN = eINSTANCE.getLabel_Align();

		/**
		 * The meta object literal for the '<em><b>Family</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__FAMILY = eINSTANCE.getLabel_Family();

		/**
		 * The meta object literal for the '<em><b>Wrap Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__WRAP_WIDTH = eINSTANCE.getLabel_WrapWidth();

		/**
		 * The meta object literal for the '<em><b>Justify</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__JUSTIFY = eINSTANCE.getLabel_Justify();

		/**
		 * The meta object literal for the '<em><b>Bold</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__BOLD = eINSTANCE.getLabel_Bold();

		/**
		 * The meta object literal for the '<em><b>Italic</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__ITALIC = eINSTANCE.getLabel_Italic();

		/**
		 * The meta object literal for the '<em><b>Underline</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__UNDERLINE = eINSTANCE.getLabel_Underline();

		/**
		 * The meta object literal for the '<em><b>Strikeout</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__STRIKEOUT = eINSTANCE.getLabel_Strikeout();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Camera <em>Camera</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Camera
		 * @see org.tilewright.model.ModelPackage#getCamera()
		 * @generated
		 */
		public static final EClass CAMERA = eINSTANCE.getCamera();

		/**
		 * The meta object literal for the '<em><b>Projection</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__PROJECTION = eINSTANCE.getCamera_Projection();

		/**
		 * The meta object literal for the '<em><b>Ortho Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__ORTHO_HEIGHT = eINSTANCE.getCamera_OrthoHeight();

		/**
		 * The meta object literal for the '<em><b>Fov Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__FOV_Y = eINSTANCE.getCamera_FovY();

		/**
		 * The meta object literal for the '<em><b>Active</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__ACTIVE = eINSTANCE.getCamera_Active();

		/**
		 * The meta object literal for the '<em><b>Pixel Snap</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__PIXEL_SNAP = eINSTANCE.getCamera_PixelSnap();

		/**
		 * The meta object literal for the '<em><b>Follow</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__FOLLOW = eINSTANCE.getCamera_Follow();

		/**
		 * The meta object literal for the '<em><b>Dead Zone X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__DEAD_ZONE_X = eINSTANCE.getCamera_DeadZoneX();

		/**
		 * The meta object literal for the '<em><b>Dead Zone Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__DEAD_ZONE_Y = eINSTANCE.getCamera_DeadZoneY();

		/**
		 * The meta object literal for the '<em><b>Smoothing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__SMOOTHING = eINSTANCE.getCamera_Smoothing();

		/**
		 * The meta object literal for the '<em><b>Limits</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__LIMITS = eINSTANCE.getCamera_Limits();

		/**
		 * The meta object literal for the '<em><b>Target</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__TARGET = eINSTANCE.getCamera_Target();

		/**
		 * The meta object literal for the '<em><b>Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__WIDTH = eINSTANCE.getCamera_Width();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__HEIGHT = eINSTANCE.getCamera_Height();

		/**
		 * The meta object literal for the '<em><b>Hz</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__HZ = eINSTANCE.getCamera_Hz();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Light <em>Light</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Light
		 * @see org.tilewright.model.ModelPackage#getLight()
		 * @generated
		 */
		public static final EClass LIGHT = eINSTANCE.getLight();

		/**
		 * The meta object literal for the '<em><b>Color</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT__COLOR = eINSTANCE.getLight_Color();

		/**
		 * The meta object literal for the '<em><b>Intensity</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT__INTENSITY = eINSTANCE.getLight_Intensity();

		/**
		 * The meta object literal for the '<em><b>Radius</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT__RADIUS = eINSTANCE.getLight_Radius();

		/**
		 * The meta object literal for the '<em><b>Spread</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT__SPREAD = eINSTANCE.getLight_Spread();

		/**
		 * The meta object literal for the '<em><b>Shadows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT__SHADOWS = eINSTANCE.getLight_Shadows();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ScreenLayer <em>Screen Layer</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ScreenLayer
		 * @see org.tilewright.model.ModelPackage#getScreenLayer()
		 * @generated
		 */
		public static final EClass SCREEN_LAYER = eINSTANCE.getScreenLayer();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Button <em>Button</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Button
		 * @see org.tilewright.model.ModelPackage#getButton()
		 * @generated
		 */
		public static final EClass BUTTON = eINSTANCE.getButton();

		/**
		 * The meta object literal for the '<em><b>Enabled</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BUTTON__ENABLED = eINSTANCE.getButton_Enabled();

		/**
		 * The meta object literal for the '<em><b>Action</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BUTTON__ACTION = eINSTANCE.getButton_Action();

		/**
		 * The meta object literal for the '<em><b>Hover Tint</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BUTTON__HOVER_TINT = eINSTANCE.getButton_HoverTint();

		/**
		 * The meta object literal for the '<em><b>Pressed Tint</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute BUTTON__PRESSED_TINT = eINSTANCE.getButton_PressedTint();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Script <em>Script</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Script
		 * @see org.tilewright.model.ModelPackage#getScript()
		 * @generated
		 */
		public static final EClass SCRIPT = eINSTANCE.getScript();

		/**
		 * The meta object literal for the '<em><b>File</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCRIPT__FILE = eINSTANCE.getScript_File();

		/**
		 * The meta object literal for the '<em><b>Properties</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SCRIPT__PROPERTIES = eINSTANCE.getScript_Properties();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.RigidBody <em>Rigid Body</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.RigidBody
		 * @see org.tilewright.model.ModelPackage#getRigidBody()
		 * @generated
		 */
		public static final EClass RIGID_BODY = eINSTANCE.getRigidBody();

		/**
		 * The meta object literal for the '<em><b>Type</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__TYPE = eINSTANCE.getRigidBody_Type();

		/**
		 * The meta object literal for the '<em><b>Shape</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__SHAPE = eINSTANCE.getRigidBody_Shape();

		/**
		 * The meta object literal for the '<em><b>Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__WIDTH = eINSTANCE.getRigidBody_Width();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__HEIGHT = eINSTANCE.getRigidBody_Height();

		/**
		 * The meta object literal for the '<em><b>Radius</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__RADIUS = eINSTANCE.getRigidBody_Radius();

		/**
		 * The meta object literal for the '<em><b>Offset X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__OFFSET_X = eINSTANCE.getRigidBody_OffsetX();

		/**
		 * The meta object literal for the '<em><b>Offset Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__OFFSET_Y = eINSTANCE.getRigidBody_OffsetY();

		/**
		 * The meta object literal for the '<em><b>Friction</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__FRICTION = eINSTANCE.getRigidBody_Friction();

		/**
		 * The meta object literal for the '<em><b>Bounce</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__BOUNCE = eINSTANCE.getRigidBody_Bounce();

		/**
		 * The meta object literal for the '<em><b>Gravity Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__GRAVITY_SCALE = eINSTANCE.getRigidBody_GravityScale();

		/**
		 * The meta object literal for the '<em><b>Damping</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__DAMPING = eINSTANCE.getRigidBody_Damping();

		/**
		 * The meta object literal for the '<em><b>Rotates</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__ROTATES = eINSTANCE.getRigidBody_Rotates();

		/**
		 * The meta object literal for the '<em><b>Trigger</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__TRIGGER = eINSTANCE.getRigidBody_Trigger();

		/**
		 * The meta object literal for the '<em><b>Physics Layer</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__PHYSICS_LAYER = eINSTANCE.getRigidBody_PhysicsLayer();

		/**
		 * The meta object literal for the '<em><b>Physics Mask</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute RIGID_BODY__PHYSICS_MASK = eINSTANCE.getRigidBody_PhysicsMask();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Marker <em>Marker</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Marker
		 * @see org.tilewright.model.ModelPackage#getMarker()
		 * @generated
		 */
		public static final EClass MARKER = eINSTANCE.getMarker();

		/**
		 * The meta object literal for the '<em><b>Shape</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__SHAPE = eINSTANCE.getMarker_Shape();

		/**
		 * The meta object literal for the '<em><b>Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__WIDTH = eINSTANCE.getMarker_Width();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__HEIGHT = eINSTANCE.getMarker_Height();

		/**
		 * The meta object literal for the '<em><b>Points</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__POINTS = eINSTANCE.getMarker_Points();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Instance <em>Instance</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Instance
		 * @see org.tilewright.model.ModelPackage#getInstance()
		 * @generated
		 */
		public static final EClass INSTANCE = eINSTANCE.getInstance();

		/**
		 * The meta object literal for the '<em><b>Scene</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INSTANCE__SCENE = eINSTANCE.getInstance_Scene();

		/**
		 * The meta object literal for the '<em><b>Overrides</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference INSTANCE__OVERRIDES = eINSTANCE.getInstance_Overrides();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.AsepriteSource <em>Aseprite Source</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.AsepriteSource
		 * @see org.tilewright.model.ModelPackage#getAsepriteSource()
		 * @generated
		 */
		public static final EClass ASEPRITE_SOURCE = eINSTANCE.getAsepriteSource();

		/**
		 * The meta object literal for the '<em><b>File</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SOURCE__FILE = eINSTANCE.getAsepriteSource_File();

		/**
		 * The meta object literal for the '<em><b>Frame</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SOURCE__FRAME = eINSTANCE.getAsepriteSource_Frame();

		/**
		 * The meta object literal for the '<em><b>Animate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SOURCE__ANIMATE = eINSTANCE.getAsepriteSource_Animate();

		/**
		 * The meta object literal for the '<em><b>Tag</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SOURCE__TAG = eINSTANCE.getAsepriteSource_Tag();

		/**
		 * The meta object literal for the '<em><b>Tileset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SOURCE__TILESET = eINSTANCE.getAsepriteSource_Tileset();

		/**
		 * The meta object literal for the '<em><b>Layers</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_SOURCE__LAYERS = eINSTANCE.getAsepriteSource_Layers();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.AsepriteLayer <em>Aseprite Layer</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.AsepriteLayer
		 * @see org.tilewright.model.ModelPackage#getAsepriteLayer()
		 * @generated
		 */
		public static final EClass ASEPRITE_LAYER = eINSTANCE.getAsepriteLayer();

		/**
		 * The meta object literal for the '<em><b>Layer</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_LAYER__LAYER = eINSTANCE.getAsepriteLayer_Layer();

		/**
		 * The meta object literal for the '<em><b>File Cells</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_LAYER__FILE_CELLS = eINSTANCE.getAsepriteLayer_FileCells();

		/**
		 * The meta object literal for the '<em><b>Seen</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASEPRITE_LAYER__SEEN = eINSTANCE.getAsepriteLayer_Seen();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ValueOverride <em>Value Override</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ValueOverride
		 * @see org.tilewright.model.ModelPackage#getValueOverride()
		 * @generated
		 */
		public static final EClass VALUE_OVERRIDE = eINSTANCE.getValueOverride();

		/**
		 * The meta object literal for the '<em><b>Target</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VALUE_OVERRIDE__TARGET = eINSTANCE.getValueOverride_Target();

		/**
		 * The meta object literal for the '<em><b>Part</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VALUE_OVERRIDE__PART = eINSTANCE.getValueOverride_Part();

		/**
		 * The meta object literal for the '<em><b>Attribute</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VALUE_OVERRIDE__ATTRIBUTE = eINSTANCE.getValueOverride_Attribute();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VALUE_OVERRIDE__VALUE = eINSTANCE.getValueOverride_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Property <em>Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Property
		 * @see org.tilewright.model.ModelPackage#getProperty()
		 * @generated
		 */
		public static final EClass PROPERTY = eINSTANCE.getProperty();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROPERTY__NAME = eINSTANCE.getProperty_Name();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.TextProperty <em>Text Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.TextProperty
		 * @see org.tilewright.model.ModelPackage#getTextProperty()
		 * @generated
		 */
		public static final EClass TEXT_PROPERTY = eINSTANCE.getTextProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TEXT_PROPERTY__VALUE = eINSTANCE.getTextProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.NumberProperty <em>Number Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.NumberProperty
		 * @see org.tilewright.model.ModelPackage#getNumberProperty()
		 * @generated
		 */
		public static final EClass NUMBER_PROPERTY = eINSTANCE.getNumberProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NUMBER_PROPERTY__VALUE = eINSTANCE.getNumberProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.WholeProperty <em>Whole Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.WholeProperty
		 * @see org.tilewright.model.ModelPackage#getWholeProperty()
		 * @generated
		 */
		public static final EClass WHOLE_PROPERTY = eINSTANCE.getWholeProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WHOLE_PROPERTY__VALUE = eINSTANCE.getWholeProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.FlagProperty <em>Flag Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.FlagProperty
		 * @see org.tilewright.model.ModelPackage#getFlagProperty()
		 * @generated
		 */
		public static final EClass FLAG_PROPERTY = eINSTANCE.getFlagProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FLAG_PROPERTY__VALUE = eINSTANCE.getFlagProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ColorProperty <em>Color Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ColorProperty
		 * @see org.tilewright.model.ModelPackage#getColorProperty()
		 * @generated
		 */
		public static final EClass COLOR_PROPERTY = eINSTANCE.getColorProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute COLOR_PROPERTY__VALUE = eINSTANCE.getColorProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.AssetProperty <em>Asset Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.AssetProperty
		 * @see org.tilewright.model.ModelPackage#getAssetProperty()
		 * @generated
		 */
		public static final EClass ASSET_PROPERTY = eINSTANCE.getAssetProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASSET_PROPERTY__VALUE = eINSTANCE.getAssetProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.NodeProperty <em>Node Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.NodeProperty
		 * @see org.tilewright.model.ModelPackage#getNodeProperty()
		 * @generated
		 */
		public static final EClass NODE_PROPERTY = eINSTANCE.getNodeProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE_PROPERTY__VALUE = eINSTANCE.getNodeProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ImageCut <em>Image Cut</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ImageCut
		 * @see org.tilewright.model.ModelPackage#getImageCut()
		 * @generated
		 */
		public static final EClass IMAGE_CUT = eINSTANCE.getImageCut();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__IMAGE = eINSTANCE.getImageCut_Image();

		/**
		 * The meta object literal for the '<em><b>Cell Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__CELL_WIDTH = eINSTANCE.getImageCut_CellWidth();

		/**
		 * The meta object literal for the '<em><b>Cell Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__CELL_HEIGHT = eINSTANCE.getImageCut_CellHeight();

		/**
		 * The meta object literal for the '<em><b>Margin</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__MARGIN = eINSTANCE.getImageCut_Margin();

		/**
		 * The meta object literal for the '<em><b>Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__SPACING = eINSTANCE.getImageCut_Spacing();

		/**
		 * The meta object literal for the '<em><b>Frames</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference IMAGE_CUT__FRAMES = eINSTANCE.getImageCut_Frames();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Frame <em>Frame</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Frame
		 * @see org.tilewright.model.ModelPackage#getFrame()
		 * @generated
		 */
		public static final EClass FRAME = eINSTANCE.getFrame();

		/**
		 * The meta object literal for the '<em><b>X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FRAME__X = eINSTANCE.getFrame_X();

		/**
		 * The meta object literal for the '<em><b>Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FRAME__Y = eINSTANCE.getFrame_Y();

		/**
		 * The meta object literal for the '<em><b>Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FRAME__WIDTH = eINSTANCE.getFrame_Width();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FRAME__HEIGHT = eINSTANCE.getFrame_Height();

		/**
		 * The meta object literal for the '<em><b>Outlines</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FRAME__OUTLINES = eINSTANCE.getFrame_Outlines();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.SavedStamp <em>Saved Stamp</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.SavedStamp
		 * @see org.tilewright.model.ModelPackage#getSavedStamp()
		 * @generated
		 */
		public static final EClass SAVED_STAMP = eINSTANCE.getSavedStamp();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SAVED_STAMP__NAME = eINSTANCE.getSavedStamp_Name();

		/**
		 * The meta object literal for the '<em><b>Layers</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SAVED_STAMP__LAYERS = eINSTANCE.getSavedStamp_Layers();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.StampLayer <em>Stamp Layer</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.StampLayer
		 * @see org.tilewright.model.ModelPackage#getStampLayer()
		 * @generated
		 */
		public static final EClass STAMP_LAYER = eINSTANCE.getStampLayer();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STAMP_LAYER__NAME = eINSTANCE.getStampLayer_Name();

		/**
		 * The meta object literal for the '<em><b>Slots</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference STAMP_LAYER__SLOTS = eINSTANCE.getStampLayer_Slots();

		/**
		 * The meta object literal for the '<em><b>Cells</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STAMP_LAYER__CELLS = eINSTANCE.getStampLayer_Cells();

		/**
		 * The meta object literal for the '<em><b>Pins</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STAMP_LAYER__PINS = eINSTANCE.getStampLayer_Pins();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.BodyKind <em>Body Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.BodyKind
		 * @see org.tilewright.model.ModelPackage#getBodyKind()
		 * @generated
		 */
		public static final EEnum BODY_KIND = eINSTANCE.getBodyKind();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.BodyShape <em>Body Shape</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.BodyShape
		 * @see org.tilewright.model.ModelPackage#getBodyShape()
		 * @generated
		 */
		public static final EEnum BODY_SHAPE = eINSTANCE.getBodyShape();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Alignment <em>Alignment</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Alignment
		 * @see org.tilewright.model.ModelPackage#getAlignment()
		 * @generated
		 */
		public static final EEnum ALIGNMENT = eINSTANCE.getAlignment();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Shadows <em>Shadows</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Shadows
		 * @see org.tilewright.model.ModelPackage#getShadows()
		 * @generated
		 */
		public static final EEnum SHADOWS = eINSTANCE.getShadows();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Lens <em>Lens</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Lens
		 * @see org.tilewright.model.ModelPackage#getLens()
		 * @generated
		 */
		public static final EEnum LENS = eINSTANCE.getLens();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.MarkerShape <em>Marker Shape</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.MarkerShape
		 * @see org.tilewright.model.ModelPackage#getMarkerShape()
		 * @generated
		 */
		public static final EEnum MARKER_SHAPE = eINSTANCE.getMarkerShape();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.GridShape <em>Grid Shape</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.GridShape
		 * @see org.tilewright.model.ModelPackage#getGridShape()
		 * @generated
		 */
		public static final EEnum GRID_SHAPE = eINSTANCE.getGridShape();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Stagger <em>Stagger</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Stagger
		 * @see org.tilewright.model.ModelPackage#getStagger()
		 * @generated
		 */
		public static final EEnum STAGGER = eINSTANCE.getStagger();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.RenderOrder <em>Render Order</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.RenderOrder
		 * @see org.tilewright.model.ModelPackage#getRenderOrder()
		 * @generated
		 */
		public static final EEnum RENDER_ORDER = eINSTANCE.getRenderOrder();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.BlendMode <em>Blend Mode</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.BlendMode
		 * @see org.tilewright.model.ModelPackage#getBlendMode()
		 * @generated
		 */
		public static final EEnum BLEND_MODE = eINSTANCE.getBlendMode();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.LayerKind <em>Layer Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.LayerKind
		 * @see org.tilewright.model.ModelPackage#getLayerKind()
		 * @generated
		 */
		public static final EEnum LAYER_KIND = eINSTANCE.getLayerKind();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.DrawOrder <em>Draw Order</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.DrawOrder
		 * @see org.tilewright.model.ModelPackage#getDrawOrder()
		 * @generated
		 */
		public static final EEnum DRAW_ORDER = eINSTANCE.getDrawOrder();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.RenderSize <em>Render Size</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.RenderSize
		 * @see org.tilewright.model.ModelPackage#getRenderSize()
		 * @generated
		 */
		public static final EEnum RENDER_SIZE = eINSTANCE.getRenderSize();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.FillMode <em>Fill Mode</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.FillMode
		 * @see org.tilewright.model.ModelPackage#getFillMode()
		 * @generated
		 */
		public static final EEnum FILL_MODE = eINSTANCE.getFillMode();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.CollisionShape <em>Collision Shape</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.CollisionShape
		 * @see org.tilewright.model.ModelPackage#getCollisionShape()
		 * @generated
		 */
		public static final EEnum COLLISION_SHAPE = eINSTANCE.getCollisionShape();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.CollisionRole <em>Collision Role</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.CollisionRole
		 * @see org.tilewright.model.ModelPackage#getCollisionRole()
		 * @generated
		 */
		public static final EEnum COLLISION_ROLE = eINSTANCE.getCollisionRole();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Playback <em>Playback</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Playback
		 * @see org.tilewright.model.ModelPackage#getPlayback()
		 * @generated
		 */
		public static final EEnum PLAYBACK = eINSTANCE.getPlayback();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.BlockKind <em>Block Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.BlockKind
		 * @see org.tilewright.model.ModelPackage#getBlockKind()
		 * @generated
		 */
		public static final EEnum BLOCK_KIND = eINSTANCE.getBlockKind();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.TerrainMode <em>Terrain Mode</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.TerrainMode
		 * @see org.tilewright.model.ModelPackage#getTerrainMode()
		 * @generated
		 */
		public static final EEnum TERRAIN_MODE = eINSTANCE.getTerrainMode();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Fallback <em>Fallback</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Fallback
		 * @see org.tilewright.model.ModelPackage#getFallback()
		 * @generated
		 */
		public static final EEnum FALLBACK = eINSTANCE.getFallback();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.WangKind <em>Wang Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.WangKind
		 * @see org.tilewright.model.ModelPackage#getWangKind()
		 * @generated
		 */
		public static final EEnum WANG_KIND = eINSTANCE.getWangKind();

		/**
		 * The meta object literal for the '<em>Frame List</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.FrameList
		 * @see org.tilewright.model.ModelPackage#getFrameList()
		 * @generated
		 */
		public static final EDataType FRAME_LIST = eINSTANCE.getFrameList();

		/**
		 * The meta object literal for the '<em>Points</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.Points
		 * @see org.tilewright.model.ModelPackage#getPoints()
		 * @generated
		 */
		public static final EDataType POINTS = eINSTANCE.getPoints();

		/**
		 * The meta object literal for the '<em>Node Ref</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.NodeRef
		 * @see org.tilewright.model.ModelPackage#getNodeRef()
		 * @generated
		 */
		public static final EDataType NODE_REF = eINSTANCE.getNodeRef();

		/**
		 * The meta object literal for the '<em>Asset Path</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.AssetPath
		 * @see org.tilewright.model.ModelPackage#getAssetPath()
		 * @generated
		 */
		public static final EDataType ASSET_PATH = eINSTANCE.getAssetPath();

		/**
		 * The meta object literal for the '<em>Rgba</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.Rgba
		 * @see org.tilewright.model.ModelPackage#getRgba()
		 * @generated
		 */
		public static final EDataType RGBA = eINSTANCE.getRgba();

		/**
		 * The meta object literal for the '<em>Cell Rect</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.cells.CellRect
		 * @see org.tilewright.model.ModelPackage#getCellRect()
		 * @generated
		 */
		public static final EDataType CELL_RECT = eINSTANCE.getCellRect();

		/**
		 * The meta object literal for the '<em>Cell Grid</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.cells.CellGrid
		 * @see org.tilewright.model.ModelPackage#getCellGrid()
		 * @generated
		 */
		public static final EDataType CELL_GRID = eINSTANCE.getCellGrid();

		/**
		 * The meta object literal for the '<em>Xml Element</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.xml.XmlElement
		 * @see org.tilewright.model.ModelPackage#getXmlElement()
		 * @generated
		 */
		public static final EDataType XML_ELEMENT = eINSTANCE.getXmlElement();

	}

} //ModelPackage
